package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class GoldenMissing {
    public static final Rule RULE =
            Rule.error("golden/missing", "An output with no golden file.").fixed();

    private GoldenMissing() {}
}
