package dev.stackc.check.estate;

import dev.stackc.source.Rule;

public final class EstateDuplicateExport {
    public static final Rule RULE = Rule.warning(
                    "estate/duplicate-export",
                    "Two targets that export one name in the same account and region. CloudFormation rolls the second back.")
            .wrong("stackc.yaml", """
                    stacks:
                      app:
                        files: {stack.yaml: topic.yaml}
                        environments: {dev: [], prod: []}
                        deploy: {account: "111122223333", region: eu-west-1}
                    """)
            .wrong("topic.yaml", """
                    Resources: {Topic: {Type: AWS::SNS::Topic}}
                    Outputs: {Arn: {Value: !Ref Topic, Export: {Name: alerts}}}
                    """)
            .right("topic.yaml", """
                    Resources: {Topic: {Type: AWS::SNS::Topic}}
                    Outputs: {Arn: {Value: !Ref Topic, Export: {Name: !Sub "${AWS::StackName}-alerts"}}}
                    """);

    private EstateDuplicateExport() {}
}
