package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownAction {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/unknown-action",
                    "An action that its service lacks. IAM takes it, and it then allows or denies nothing.")
            .wrong("stack.yaml", """
            Resources:
              Readers:
                Type: AWS::IAM::ManagedPolicy
                Properties:
                  PolicyDocument:
                    Version: "2012-10-17"
                    Statement:
                      - {Effect: Allow, Action: "s3:GetObjcet", Resource: "*"}
            """)
            .right("stack.yaml", """
            Resources:
              Readers:
                Type: AWS::IAM::ManagedPolicy
                Properties:
                  PolicyDocument:
                    Version: "2012-10-17"
                    Statement:
                      - {Effect: Allow, Action: "s3:GetObject", Resource: "*"}
            """);

    private CloudFormationUnknownAction() {}
}
