package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationStateMachine {
    public static final Rule RULE = Rule.error(
                    "cloudformation/state-machine",
                    "A state of an unknown type, with a field that its type lacks or needs, or with a transition to no state.")
            .wrong("stack.yaml", """
            Resources:
              Flow:
                Type: AWS::StepFunctions::StateMachine
                Properties:
                  RoleArn: arn:aws:iam::111122223333:role/flow
                  Definition:
                    StartAt: First
                    States:
                      First: {Type: Pass, Next: Don}
                      Done: {Type: Succeed}
            """)
            .right("stack.yaml", """
            Resources:
              Flow:
                Type: AWS::StepFunctions::StateMachine
                Properties:
                  RoleArn: arn:aws:iam::111122223333:role/flow
                  Definition:
                    StartAt: First
                    States:
                      First: {Type: Pass, Next: Done}
                      Done: {Type: Succeed}
            """);

    private CloudFormationStateMachine() {}
}
