package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownOffering {
    public static final Rule RULE = Rule.error(
                    "cloudformation/unknown-offering",
                    "An instance type, database engine or engine version that no region of the catalog has, or a class that the version is not offered on.")
            .wrong("stack.yaml", """
            Resources:
              Web:
                Type: AWS::EC2::Instance
                Properties:
                  ImageId: ami-0123456789abcdef0
                  InstanceType: t3.mirco
            """)
            .right("stack.yaml", """
            Resources:
              Web:
                Type: AWS::EC2::Instance
                Properties:
                  ImageId: ami-0123456789abcdef0
                  InstanceType: t3.micro
            """);

    private CloudFormationUnknownOffering() {}
}
