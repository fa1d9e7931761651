package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployNoStack {
    public static final Rule RULE = Rule.error("deploy/no-stack", "Outputs wanted from a stack that does not exist.")
            .fixed()
            .withoutExample("It needs a cloud.");

    private DeployNoStack() {}
}
