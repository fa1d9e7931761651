package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationDuplicateIdentifier {
    public static final Rule RULE = Rule.error(
                    "cloudformation/duplicate-identifier", "Two resources that would be the same thing in the account.")
            .wrong("stack.yaml", """
            Resources:
              Logs:
                Type: AWS::S3::Bucket
                Properties:
                  BucketName: shop-logs
              Assets:
                Type: AWS::S3::Bucket
                Properties:
                  BucketName: shop-logs
            """)
            .right("stack.yaml", """
            Resources:
              Logs:
                Type: AWS::S3::Bucket
                Properties:
                  BucketName: shop-logs
              Assets:
                Type: AWS::S3::Bucket
                Properties:
                  BucketName: shop-assets
            """);

    private CloudFormationDuplicateIdentifier() {}
}
