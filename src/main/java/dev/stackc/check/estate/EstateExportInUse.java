package dev.stackc.check.estate;

import dev.stackc.source.Rule;

public final class EstateExportInUse {
    public static final Rule RULE = Rule.warning(
                    "estate/export-in-use",
                    "An export that is dropped or changed, against `golden/` or the base, while another target imports it."
                            + " CloudFormation refuses that update.")
            .wrong("stackc.yaml", """
                    stacks:
                      app: {files: {stack.yaml: app.yaml}}
                      data: {files: {stack.yaml: data.yaml}}
                    """)
            .wrong(
                    "app.yaml",
                    "Resources: {Topic: {Type: AWS::SNS::Topic, Properties: {DisplayName: !ImportValue team}}}\n")
            .wrong("golden/data/stack.yaml", """
                    Resources: {Topic: {Type: AWS::SNS::Topic}}
                    Outputs: {Team: {Value: ops, Export: {Name: team}}}
                    """)
            .wrong("data.yaml", "Resources: {Topic: {Type: AWS::SNS::Topic}}\n")
            .right("data.yaml", """
                    Resources: {Topic: {Type: AWS::SNS::Topic}}
                    Outputs: {Team: {Value: ops, Export: {Name: team}}}
                    """);

    private EstateExportInUse() {}
}
