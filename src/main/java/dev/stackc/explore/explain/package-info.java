/** Says where a variable's value, or a line of output, comes from. */
@NullMarked
package dev.stackc.explore.explain;

import org.jspecify.annotations.NullMarked;
