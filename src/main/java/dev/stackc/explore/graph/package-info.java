/** A stack's resources and what each depends on. */
@NullMarked
package dev.stackc.explore.graph;

import org.jspecify.annotations.NullMarked;
