package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployUnusableStack {
    public static final Rule RULE = Rule.error(
                    "deploy/unusable-stack", "A stack that a failure has left good only for deleting.")
            .fixed()
            .withoutExample("It needs a cloud.");

    private DeployUnusableStack() {}
}
