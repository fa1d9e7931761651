package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigTooLarge {
    public static final Rule RULE = Rule.error(
            "cloud-config/too-large", "User data in a resource past EC2's 16,384 bytes, or Nova's 65,535 in base64.");

    private CloudConfigTooLarge() {}
}
