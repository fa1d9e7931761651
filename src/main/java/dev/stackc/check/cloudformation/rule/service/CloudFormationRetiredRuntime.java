package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationRetiredRuntime {
    public static final Rule RULE = Rule.error(
                    "cloudformation/retired-runtime",
                    "A runtime with which Lambda creates no more functions, as of the catalog's date.")
            .wrong("stack.yaml", """
            Resources:
              Job:
                Type: AWS::Lambda::Function
                Properties:
                  Role: arn:aws:iam::111122223333:role/job
                  Code: {S3Bucket: shop-code, S3Key: job.zip}
                  Handler: index.run
                  Runtime: python3.7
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

    private CloudFormationRetiredRuntime() {}
}
