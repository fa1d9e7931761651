package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class ExploreUnusedVariable {
    public static final Rule RULE = Rule.warning(
            "explore/unused-variable",
            "A variable that an environment's file sets, and that no combination, no other target with that file, and nothing in `stackc.yaml` reads.");

    private ExploreUnusedVariable() {}
}
