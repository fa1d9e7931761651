/** A stack's resources and what each depends on. */
@Internal
@NullMarked
package dev.stackc.explore.graph;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
