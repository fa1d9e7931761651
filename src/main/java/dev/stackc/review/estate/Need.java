package dev.stackc.review.estate;

import dev.stackc.project.Target;
import dev.stackc.source.Span;

/**
 * One target's reason to be deployed after another.
 *
 * @param takesValues false where it only waits, by {@code depends_on}
 */
public record Need(Target target, Span place, boolean takesValues) {}
