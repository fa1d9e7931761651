package dev.stackc.check.estate;

import dev.stackc.source.Rule;

public final class EstateUnknownOutput {
    public static final Rule RULE = Rule.warning(
                    "estate/unknown-output",
                    "A key that a template reads from an input's saved file, and that the other target no longer outputs.")
            .wrong("stackc.yaml", """
                    stacks:
                      app: {files: {app.txt: app.j2}, inputs: {data: {from: data, file: saved.yaml}}}
                      data: {files: {stack.yaml: data.yaml}}
                    """)
            .wrong("app.j2", "{{ data.Topic }}\n")
            .wrong("saved.yaml", "Topic: alerts\n")
            .wrong("data.yaml", """
                    Resources: {Topic: {Type: AWS::SNS::Topic}}
                    Outputs: {Arn: {Value: !Ref Topic}}
                    """)
            .right("data.yaml", """
                    Resources: {Topic: {Type: AWS::SNS::Topic}}
                    Outputs: {Topic: {Value: !Ref Topic}}
                    """);

    private EstateUnknownOutput() {}
}
