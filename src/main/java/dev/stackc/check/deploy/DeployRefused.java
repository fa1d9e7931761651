package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployRefused {
    public static final Rule RULE = Rule.error("deploy/refused", "A request that the cloud refuses.")
            .fixed()
            .withoutExample("It needs a cloud.");

    private DeployRefused() {}
}
