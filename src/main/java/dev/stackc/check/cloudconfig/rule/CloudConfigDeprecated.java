package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigDeprecated {
    public static final Rule RULE = Rule.warning("cloud-config/deprecated", "A deprecated key or value.");

    private CloudConfigDeprecated() {}
}
