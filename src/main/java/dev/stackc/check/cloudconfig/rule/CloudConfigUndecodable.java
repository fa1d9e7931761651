package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigUndecodable {
    public static final Rule RULE =
            Rule.warning("cloud-config/undecodable", "Content that does not decode as its `encoding` says.");

    private CloudConfigUndecodable() {}
}
