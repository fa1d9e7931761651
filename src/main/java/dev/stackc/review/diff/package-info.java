/** What differs between two stacks, by resource and property, and between two texts. */
@Internal
@NullMarked
package dev.stackc.review.diff;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
