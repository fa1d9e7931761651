package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigSize {
    public static final Rule RULE = Rule.warning("cloud-config/size", "The same in a file of its own.");

    private CloudConfigSize() {}
}
