package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployStandIn {
    public static final Rule RULE = Rule.error("deploy/stand-in", "A secret's stand-in in what would be sent.")
            .fixed()
            .withoutExample("It needs a cloud.");

    private DeployStandIn() {}
}
