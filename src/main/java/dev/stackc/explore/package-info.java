/** Compiles the combinations of a stack's switches, and finds the settings that cause each fault. */
@Internal
@NullMarked
package dev.stackc.explore;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
