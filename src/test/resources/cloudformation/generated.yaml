Transform: AWS::Serverless-2016-10-31
Globals:
  Function: {Runtime: python3.13, Handler: index.run, CodeUri: s3://shop-code/job.zip}
Resources:
  Uploads: {Type: AWS::S3::Bucket}
  Orders: {Type: AWS::Serverless::SimpleTable}
  Shared: {Type: AWS::Serverless::LayerVersion, Properties: {ContentUri: s3://shop-code/layer.zip}}
  Shop:
    Type: AWS::Serverless::Api
    Properties:
      StageName: v1
      Auth: {UsagePlan: {CreateUsagePlan: PER_API}}
      Domain: {DomainName: shop.example.com, CertificateArn: "arn:aws:acm:us-east-1:111122223333:certificate/shop"}
  Web:
    Type: AWS::Serverless::Function
    Properties:
      AutoPublishAlias: live
      DeploymentPreference: {Type: AllAtOnce}
      Events:
        Implicit: {Type: Api, Properties: {Path: /a, Method: get}}
        Explicit: {Type: Api, Properties: {Path: /b, Method: get, RestApiId: !Ref Shop}}
        Http: {Type: HttpApi}
  Job:
    Type: AWS::Serverless::Function
    Properties:
      FunctionUrlConfig: {AuthType: NONE}
      EventInvokeConfig: {DestinationConfig: {OnFailure: {Type: SQS}}}
      Events:
        Upload: {Type: S3, Properties: {Bucket: !Ref Uploads, Events: "s3:ObjectCreated:*"}}
        Poll: {Type: SQS, Properties: {Queue: "arn:aws:sqs:us-east-1:111122223333:orders"}}
        Alert: {Type: SNS, Properties: {Topic: "arn:aws:sns:us-east-1:111122223333:alerts", SqsSubscription: true}}
        Nightly: {Type: Schedule, Properties: {Schedule: rate(1 day), DeadLetterConfig: {Type: SQS}}}
        Hourly: {Type: ScheduleV2, Properties: {ScheduleExpression: rate(1 hour)}}
        Logs: {Type: CloudWatchLogs, Properties: {LogGroupName: shop, FilterPattern: ERROR}}
        Sensor: {Type: IoTRule, Properties: {Sql: SELECT * FROM 'shop'}}
  Flow:
    Type: AWS::Serverless::StateMachine
    Properties:
      Definition: {StartAt: Done, States: {Done: {Type: Succeed}}}
      AutoPublishAlias: live
      Events:
        Order: {Type: EventBridgeRule, Properties: {Pattern: {source: [shop]}}}
