package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployUnreachable {
    public static final Rule RULE = Rule.error(
                    "deploy/unreachable", "A cloud that cannot be reached, or does not answer as one.")
            .fixed()
            .withoutExample("It needs a cloud.");

    private DeployUnreachable() {}
}
