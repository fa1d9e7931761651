package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class VarsCycle {
    public static final Rule RULE =
            Rule.error("vars/cycle", "A variable made from itself.").fixed();

    private VarsCycle() {}
}
