package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationMissingProperty {
    public static final Rule RULE = Rule.error(
                    "cloudformation/missing-property", "A property that the type, or another property, requires.")
            .wrong("stack.yaml", """
            Resources:
              Nodes:
                Type: AWS::EC2::Subnet
                Properties:
                  CidrBlock: 10.0.1.0/24
            """)
            .right("stack.yaml", """
            Resources:
              Nodes:
                Type: AWS::EC2::Subnet
                Properties:
                  VpcId: vpc-12345678
                  CidrBlock: 10.0.1.0/24
            """);

    private CloudFormationMissingProperty() {}
}
