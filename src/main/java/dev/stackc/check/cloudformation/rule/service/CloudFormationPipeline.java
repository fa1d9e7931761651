package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationPipeline {
    public static final Rule RULE = Rule.error(
                    "cloudformation/pipeline",
                    "A source action outside the first stage, an artifact that nothing makes or two actions make, or too few or too many for an action.")
            .wrong("stack.yaml", """
            Resources:
              Release:
                Type: AWS::CodePipeline::Pipeline
                Properties:
                  RoleArn: arn:aws:iam::111122223333:role/release
                  ArtifactStore: {Type: S3, Location: shop-artifacts}
                  Stages:
                    - Name: Fetch
                      Actions:
                        - Name: Code
                          ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                          OutputArtifacts: [{Name: code}]
                    - Name: Make
                      Actions:
                        - Name: Compile
                          ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                          InputArtifacts: [{Name: source}]
            """)
            .right("stack.yaml", """
            Resources:
              Release:
                Type: AWS::CodePipeline::Pipeline
                Properties:
                  RoleArn: arn:aws:iam::111122223333:role/release
                  ArtifactStore: {Type: S3, Location: shop-artifacts}
                  Stages:
                    - Name: Fetch
                      Actions:
                        - Name: Code
                          ActionTypeId: {Category: Source, Owner: AWS, Provider: S3, Version: "1"}
                          OutputArtifacts: [{Name: code}]
                    - Name: Make
                      Actions:
                        - Name: Compile
                          ActionTypeId: {Category: Build, Owner: AWS, Provider: CodeBuild, Version: "1"}
                          InputArtifacts: [{Name: code}]
            """);

    private CloudFormationPipeline() {}
}
