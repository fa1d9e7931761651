package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigStructure {
    public static final Rule RULE = Rule.error("cloud-config/structure", "A document that is empty or no mapping.");

    private CloudConfigStructure() {}
}
