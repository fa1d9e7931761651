Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties: {DelaySeconds: 0}
