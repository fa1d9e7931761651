/** Traces a change of the output back to the edited line that brought it. */
@Internal
@NullMarked
package dev.stackc.review.cause;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
