package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class GoldenStale {
    public static final Rule RULE =
            Rule.error("golden/stale", "A golden file with no output.").fixed();

    private GoldenStale() {}
}
