/** One review of a whole pull request: the changes of all targets, their causes, and the faults that are new. */
@Internal
@NullMarked
package dev.stackc.review.summary;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
