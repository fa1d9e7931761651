package dev.stackc.check.cloudformation.rule;

import dev.stackc.source.Rule;

public final class CloudFormationUserDataEncoding {
    public static final Rule RULE = Rule.warning("cloudformation/user-data-encoding", "User data that is not base64.");

    private CloudFormationUserDataEncoding() {}
}
