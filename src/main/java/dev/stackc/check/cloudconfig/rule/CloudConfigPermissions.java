package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigPermissions {
    public static final Rule RULE = Rule.error("cloud-config/permissions", "A mode typed as a number.");

    private CloudConfigPermissions() {}
}
