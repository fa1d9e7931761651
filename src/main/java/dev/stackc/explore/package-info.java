/** Compiles the combinations of a stack's switches, and finds the settings that cause each fault. */
@NullMarked
package dev.stackc.explore;

import org.jspecify.annotations.NullMarked;
