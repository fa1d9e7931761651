package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class ExploreUnusedSwitch {
    public static final Rule RULE =
            Rule.warning("explore/unused-switch", "A variable under `explore:` that no template names.");

    private ExploreUnusedSwitch() {}
}
