/** Comparing targets with their golden files, and updating those. */
@Internal
@NullMarked
package dev.stackc.review.golden;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
