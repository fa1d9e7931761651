package dev.stackc.check.review;

import dev.stackc.source.Rule;
import java.util.List;

/** What shows when a target is compared with its golden files or its other combinations. */
public final class ReviewRules {
    private ReviewRules() {}

    public static List<Rule> all() {
        return List.of(
                DiffFixedName.RULE,
                DiffRefused.RULE,
                DiffStoredValue.RULE,
                GoldenDiffers.RULE,
                GoldenMissing.RULE,
                GoldenStale.RULE,
                BaselineInvalid.RULE,
                BaselineStale.RULE,
                ExploreUnusedSwitch.RULE,
                ExploreUnusedVariable.RULE);
    }
}
