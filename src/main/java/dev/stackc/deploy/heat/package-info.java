/** The client of Keystone and Heat. */
@Internal
@NullMarked
package dev.stackc.deploy.heat;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
