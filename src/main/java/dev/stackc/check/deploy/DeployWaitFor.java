package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployWaitFor {
    public static final Rule RULE = Rule.error("deploy/wait-for", "A machine or port that is not ready in time.")
            .fixed()
            .withoutExample("It needs a cloud.");

    private DeployWaitFor() {}
}
