package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationResolvedValue {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/resolved-value",
                    "A value that reaches a property through a parameter or a mapping and does not fit, where that is not sure to fail: it is only a default, hangs on an undecided condition, or may be newer than the catalog.")
            .wrong("stack.yaml", """
            Parameters:
              Size: {Type: String, Default: t3.mirco}
            Resources:
              Web:
                Type: AWS::EC2::Instance
                Properties:
                  ImageId: ami-0123456789abcdef0
                  InstanceType: !Ref Size
            """)
            .right("stack.yaml", """
            Parameters:
              Size: {Type: String, Default: t3.micro}
            Resources:
              Web:
                Type: AWS::EC2::Instance
                Properties:
                  ImageId: ami-0123456789abcdef0
                  InstanceType: !Ref Size
            """);

    private CloudFormationResolvedValue() {}
}
