package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployFailed {
    public static final Rule RULE = Rule.error("deploy/failed", "An operation that fails or is rolled back.")
            .fixed()
            .withoutExample("It needs a cloud.");

    private DeployFailed() {}
}
