/** A stack's resources and what each depends on. */
@Internal
@NullMarked
package dev.stackc.review.graph;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
