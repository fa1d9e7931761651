package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationHostBits {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/host-bits",
                    "A range whose address is not its first, so that AWS takes it for another.")
            .wrong("stack.yaml", """
            Resources:
              Vpc:
                Type: AWS::EC2::VPC
                Properties:
                  CidrBlock: 10.0.1.0/16
            """)
            .right("stack.yaml", """
            Resources:
              Vpc:
                Type: AWS::EC2::VPC
                Properties:
                  CidrBlock: 10.0.0.0/16
            """);

    private CloudFormationHostBits() {}
}
