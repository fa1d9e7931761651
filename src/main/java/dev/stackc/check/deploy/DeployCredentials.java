package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployCredentials {
    public static final Rule RULE = Rule.error(
                    "deploy/credentials", "Credentials that are missing, refused, or not those of `account`.")
            .fixed()
            .withoutExample("It needs a cloud.");

    private DeployCredentials() {}
}
