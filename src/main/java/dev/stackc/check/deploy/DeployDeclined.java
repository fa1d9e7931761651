package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployDeclined {
    public static final Rule RULE =
            Rule.error("deploy/declined", "An answer other than yes.").fixed().withoutExample("It needs a cloud.");

    private DeployDeclined() {}
}
