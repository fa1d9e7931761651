package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class GoldenDiffers {
    public static final Rule RULE = Rule.error("golden/differs", "An output that differs from its golden file.")
            .fixed();

    private GoldenDiffers() {}
}
