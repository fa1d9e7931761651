package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationDeprecatedRuntime {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/deprecated-runtime",
                    "A runtime that Lambda still takes and no longer updates, as of the catalog's date.")
            .wrong("stack.yaml", """
            Resources:
              Job:
                Type: AWS::Lambda::Function
                Properties:
                  Role: arn:aws:iam::111122223333:role/job
                  Code: {S3Bucket: shop-code, S3Key: job.zip}
                  Handler: index.run
                  Runtime: python3.9
            """)
            .right("stack.yaml", """
            Resources:
              Job:
                Type: AWS::Lambda::Function
                Properties:
                  Role: arn:aws:iam::111122223333:role/job
                  Code: {S3Bucket: shop-code, S3Key: job.zip}
                  Handler: index.run
                  Runtime: python3.13
            """);

    private CloudFormationDeprecatedRuntime() {}
}
