/** A template indexed by name, and what all checks of it share. */
@Internal
@NullMarked
package dev.stackc.check.cloudformation.index;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
