package dev.stackc.check.deploy;

import dev.stackc.source.Rule;

public final class DeployWrongStack {
    public static final Rule RULE = Rule.error(
                    "deploy/wrong-stack",
                    "A live stack that is untagged, or belongs to another target; a warning in `plan`.")
            .fixed()
            .withoutExample("It needs a cloud.");

    private DeployWrongStack() {}
}
