/** The checks of Heat templates and environments. */
@Internal
@NullMarked
package dev.stackc.check.heat;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
