package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class ProjectInvalid {
    public static final Rule RULE = Rule.error(
                    "project/invalid", "A wrong value in `stackc.yaml`, or a schema that cannot be used.")
            .fixed();

    private ProjectInvalid() {}
}
