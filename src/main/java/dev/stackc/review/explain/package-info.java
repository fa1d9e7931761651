/** Says where a variable's value, or a line of output, comes from. */
@Internal
@NullMarked
package dev.stackc.review.explain;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
