package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployInvalid {
    public static final Rule RULE = Rule.error("deploy/invalid", "A setting, parameter or file that cannot be sent.")
            .fixed()
            .withoutExample("It needs a cloud.");

    private DeployInvalid() {}
}
