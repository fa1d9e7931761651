/** A review as one self-contained HTML page. */
@Internal
@NullMarked
package dev.stackc.review.page;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
