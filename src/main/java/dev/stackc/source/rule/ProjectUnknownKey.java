package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class ProjectUnknownKey {
    public static final Rule RULE = Rule.error("project/unknown-key", "A key that `stackc.yaml` does not have.")
            .fixed();

    private ProjectUnknownKey() {}
}
