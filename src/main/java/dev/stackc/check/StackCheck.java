package dev.stackc.check;

import dev.stackc.source.Rule;
import dev.stackc.stack.ResolvedStack;

/** A rule that asks the resolved stack. Its file holds the rule and this check, and its platform's list names it once. */
public interface StackCheck {
    Rule rule();

    /** Called once for each whole stack. */
    void check(ResolvedStack stack, CheckContext context);
}
