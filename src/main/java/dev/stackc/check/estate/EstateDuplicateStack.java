package dev.stackc.check.estate;

import dev.stackc.source.Rule;

public final class EstateDuplicateStack {
    public static final Rule RULE = Rule.warning(
                    "estate/duplicate-stack", "Two targets with one stack name in the same account and region.")
            .wrong("stackc.yaml", """
                    stacks:
                      app:
                        files: {stack.yaml: topic.yaml}
                        environments: {dev: [], prod: []}
                        deploy: {name: app, account: "111122223333", region: eu-west-1}
                    """)
            .wrong("topic.yaml", "Resources: {Topic: {Type: AWS::SNS::Topic}}\n")
            .right("stackc.yaml", """
                    stacks:
                      app:
                        files: {stack.yaml: topic.yaml}
                        environments: {dev: [], prod: []}
                        deploy: {name: "app-{{ stackc.environment }}", account: "111122223333", region: eu-west-1}
                    """);

    private EstateDuplicateStack() {}
}
