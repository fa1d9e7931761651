package dev.stackc.check.estate;

import dev.stackc.source.Rule;

public final class EstateCycle {
    public static final Rule RULE = Rule.warning(
                    "estate/cycle",
                    "Targets that need each other, by `inputs`, `depends_on` or imports, so that none can be deployed first.")
            .wrong("stackc.yaml", """
                    stacks:
                      app: {files: {stack.yaml: topic.yaml}, depends_on: [data]}
                      data: {files: {stack.yaml: topic.yaml}, depends_on: [app]}
                    """)
            .wrong("topic.yaml", "Resources: {Topic: {Type: AWS::SNS::Topic}}\n")
            .right("stackc.yaml", """
                    stacks:
                      app: {files: {stack.yaml: topic.yaml}, depends_on: [data]}
                      data: {files: {stack.yaml: topic.yaml}}
                    """);

    private EstateCycle() {}
}
