package dev.stackc.check.estate;

import dev.stackc.source.Rule;

public final class EstateUnknownTarget {
    public static final Rule RULE = Rule.warning(
                    "estate/unknown-target", "An input's `from`, or an entry of `depends_on`, that names no target.")
            .wrong("stackc.yaml", """
                    stacks:
                      app: {files: {stack.yaml: topic.yaml}, depends_on: [date]}
                      data: {files: {stack.yaml: topic.yaml}}
                    """)
            .wrong("topic.yaml", "Resources: {Topic: {Type: AWS::SNS::Topic}}\n")
            .right("stackc.yaml", """
                    stacks:
                      app: {files: {stack.yaml: topic.yaml}, depends_on: [data]}
                      data: {files: {stack.yaml: topic.yaml}}
                    """);

    private EstateUnknownTarget() {}
}
