package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployStaleInput {
    public static final Rule RULE = Rule.warning(
                    "deploy/stale-input", "An input's file that is missing, or differs from the live outputs.")
            .fixed()
            .withoutExample("It needs a cloud.");

    private DeployStaleInput() {}
}
