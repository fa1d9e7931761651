package dev.stackc.source;

public final class PastLimit {
    public static final Rule RULE =
            Rule.error("limit", "Input past a [limit](limits.md#limits).").fixed();

    private PastLimit() {}
}
