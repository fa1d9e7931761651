/** The checks of cloud-init's cloud-config. */
@Internal
@NullMarked
package dev.stackc.check.cloudconfig;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
