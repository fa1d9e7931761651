/** Findings that a project has accepted for now, and that {@code check} passes over. */
@Internal
@NullMarked
package dev.stackc.review.baseline;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
