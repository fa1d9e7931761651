package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployLocked {
    public static final Rule RULE = Rule.error("deploy/locked", "A `locked` target that differs from `golden/`.")
            .fixed()
            .withoutExample("It needs a cloud.");

    private DeployLocked() {}
}
