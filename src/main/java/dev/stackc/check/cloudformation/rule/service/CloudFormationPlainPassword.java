package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationPlainPassword {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/plain-password",
                    "A password typed into the template, which whoever may read the stack can read.")
            .wrong("stack.yaml", """
            Resources:
              Deployer:
                Type: AWS::IAM::User
                Properties:
                  LoginProfile: {Password: not-a-real-password}
            """)
            .right("stack.yaml", """
            Resources:
              Deployer:
                Type: AWS::IAM::User
                Properties:
                  LoginProfile: {Password: "{{resolve:secretsmanager:deployer}}"}
            """);

    private CloudFormationPlainPassword() {}
}
