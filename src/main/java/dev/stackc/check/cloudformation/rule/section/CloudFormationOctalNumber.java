package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationOctalNumber {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/octal-number",
                    "An account id with a leading zero and no quotes, which YAML reads as an octal number.")
            .wrong("stack.yaml", """
            Resources:
              Allow:
                Type: AWS::Lambda::Permission
                Properties:
                  Action: lambda:InvokeFunction
                  FunctionName: report
                  Principal: 012345670123
            """)
            .right("stack.yaml", """
            Resources:
              Allow:
                Type: AWS::Lambda::Permission
                Properties:
                  Action: lambda:InvokeFunction
                  FunctionName: report
                  Principal: "012345670123"
            """);

    private CloudFormationOctalNumber() {}
}
