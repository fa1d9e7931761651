package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class DiffFixedName {
    public static final Rule RULE = Rule.warning(
                    "diff/fixed-name",
                    "A resource that must be replaced and keeps a name of your choice. CloudFormation makes the new one before it deletes the old, so it refuses. Change the name too.")
            .wrong("new.yaml", """
            Resources:
              Role:
                Type: AWS::IAM::Role
                Properties: {RoleName: deployer, Path: /b/}
            """)
            .wrong("old.yaml", """
            Resources:
              Role:
                Type: AWS::IAM::Role
                Properties: {RoleName: deployer, Path: /a/}
            """)
            .right("new.yaml", """
            Resources:
              Role:
                Type: AWS::IAM::Role
                Properties: {RoleName: deployer2, Path: /b/}
            """)
            .shownBy("diff old.yaml new.yaml");

    private DiffFixedName() {}
}
