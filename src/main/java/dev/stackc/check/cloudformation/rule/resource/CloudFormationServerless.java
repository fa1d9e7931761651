package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationServerless {
    public static final Rule RULE = Rule.error(
                    "cloudformation/serverless",
                    "An event that SAM cannot wire up: its API, bucket or user pool is not of this template, its route is taken, or its authorizer is not declared.")
            .wrong("stack.yaml", """
            Transform: AWS::Serverless-2016-10-31
            Resources:
              Job:
                Type: AWS::Serverless::Function
                Properties:
                  Runtime: python3.13
                  Handler: index.run
                  CodeUri: job/
                  Events:
                    Upload:
                      Type: S3
                      Properties: {Bucket: shop-uploads, Events: "s3:ObjectCreated:*"}
              Uploads:
                Type: AWS::S3::Bucket
            """)
            .right("stack.yaml", """
            Transform: AWS::Serverless-2016-10-31
            Resources:
              Job:
                Type: AWS::Serverless::Function
                Properties:
                  Runtime: python3.13
                  Handler: index.run
                  CodeUri: job/
                  Events:
                    Upload:
                      Type: S3
                      Properties: {Bucket: !Ref Uploads, Events: "s3:ObjectCreated:*"}
              Uploads:
                Type: AWS::S3::Bucket
            """);

    private CloudFormationServerless() {}
}
