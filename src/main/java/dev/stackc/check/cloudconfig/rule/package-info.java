/** The rules of cloud-config. */
@Internal
@NullMarked
package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
