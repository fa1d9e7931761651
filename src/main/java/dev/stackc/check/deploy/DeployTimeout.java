package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployTimeout {
    public static final Rule RULE = Rule.error("deploy/timeout", "An operation that outlasts `--timeout`.")
            .fixed()
            .withoutExample("It needs a cloud.");

    private DeployTimeout() {}
}
