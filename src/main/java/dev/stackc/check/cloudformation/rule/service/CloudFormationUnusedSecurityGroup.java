package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationUnusedSecurityGroup {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/unused-security-group",
                    "A group that no output and no resource but groups and their rules names.")
            .wrong("stack.yaml", """
            Resources:
              Web:
                Type: AWS::EC2::SecurityGroup
                Properties:
                  GroupDescription: Web servers
            """)
            .right("stack.yaml", """
            Resources:
              Web:
                Type: AWS::EC2::SecurityGroup
                Properties:
                  GroupDescription: Web servers
            Outputs:
              Group: {Value: !Ref Web}
            """);

    private CloudFormationUnusedSecurityGroup() {}
}
