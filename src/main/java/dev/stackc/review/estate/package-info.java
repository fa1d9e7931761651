/** How a project's targets stand to each other, offline: their order, their clashes and their graph. */
@Internal
@NullMarked
package dev.stackc.review.estate;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
