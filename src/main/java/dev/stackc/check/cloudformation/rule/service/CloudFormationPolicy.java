package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationPolicy {
    public static final Rule RULE = Rule.error("cloudformation/policy", "A malformed identity or resource policy.")
            .wrong("stack.yaml", """
            Resources:
              Readers:
                Type: AWS::IAM::ManagedPolicy
                Properties:
                  PolicyDocument:
                    Version: "2012-10-17"
                    Statement:
                      - {Effect: Permit, Action: "s3:GetObject", Resource: "*"}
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

    private CloudFormationPolicy() {}
}
