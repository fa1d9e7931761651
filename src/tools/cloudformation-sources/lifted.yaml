# Limits in the schemas of cfn-lint 1.47.1 that its later releases, up to 1.55.1, took back as false.

# Services, types and properties whose choices may be written in any case.
anyCase:
  - AWS::AmazonMQ
  - AWS::Batch
  - AWS::EC2::IPAMPool
  - AWS::EC2::NetworkAclEntry/RuleAction
  - AWS::EC2::TrafficMirrorFilterRule
  - AWS::EC2::Volume/VolumeType
  - AWS::ElastiCache
  - AWS::Route53Resolver::ResolverEndpoint
  - AWS::Route53Resolver::ResolverRule

# Keywords for a property, by its path; null takes one away.
properties:
  # Quotas that an account can have raised, and limits that AWS has raised for all.
  AWS::Bedrock::Guardrail/SensitiveInformationPolicyConfig/RegexesConfig: {maxItems: 30}
  AWS::Connect::RoutingProfile/QueueConfigs: {maxItems: null}
  AWS::DataSync::LocationAzureBlob/AgentArns: {maxItems: 8}
  AWS::DataSync::LocationHDFS/AgentArns: {maxItems: 8}
  AWS::DataSync::LocationObjectStorage/AgentArns: {maxItems: 8}
  AWS::Glue::Job/NumberOfWorkers: {maximum: null}
  AWS::IAM::Role/ManagedPolicyArns: {maxItems: null}
  AWS::Lambda::Function/Layers/*: {maxLength: null}
  AWS::MSK::Cluster/NumberOfBrokerNodes: {maximum: null}
  AWS::OpenSearchServerless::Collection/Name: {maxLength: 64, pattern: '^[a-z][a-z0-9-]{2,63}$'}

  # An empty value that stands for none.
  AWS::ElastiCache::ReplicationGroup/UserGroupIds: {minItems: null}
  AWS::ElasticLoadBalancingV2::LoadBalancer/Tags: {minItems: null}
  AWS::ElasticLoadBalancingV2::TargetGroup/Tags: {minItems: null}
  AWS::IAM::InstanceProfile/InstanceProfileName: {minLength: null, pattern: '^[\w+=,.@-]*$'}
  AWS::DynamoDB::Table/ProvisionedThroughput/ReadCapacityUnits: {minimum: 0}
  AWS::DynamoDB::Table/ProvisionedThroughput/WriteCapacityUnits: {minimum: 0}

  # Forms and choices that were too narrow.
  AWS::Backup::BackupSelection/BackupSelection/SelectionName: {pattern: '^[a-zA-Z0-9_.:-]+$'}
  AWS::CloudFormation::StackSet/ExecutionRoleName: {pattern: '^[a-zA-Z0-9_+=,.@/-]+$'}
  AWS::EC2::EIP/Domain: {enum: null}
  AWS::EC2::NetworkInterface/InterfaceType: {enum: null}
  AWS::ElastiCache::CacheCluster/PreferredAvailabilityZones: {uniqueItems: null}
  AWS::Events::EventBusPolicy/Condition/Key: {enum: null}
  AWS::Logs::LogAnomalyDetector/LogGroupArnList/*: {pattern: '^[\w#+=/:,.@*-]*$'}
  AWS::Logs::MetricFilter/MetricTransformations/*/MetricValue: {pattern: '^([0-9]*\.?[0-9]*|\$.*)$'}

# Keywords that replace those of a further schema.
shared:
  combination/aws_dynamodb_table/billingmode_exclusive:
    then:
      properties:
        ProvisionedThroughput: {properties: {ReadCapacityUnits: {const: 0}, WriteCapacityUnits: {const: 0}}}
  combination/aws_dynamodb_table/billingmode_provisioned_dependent:
    then:
      required: [ProvisionedThroughput]
      properties:
        ProvisionedThroughput: {properties: {ReadCapacityUnits: {minimum: 1}, WriteCapacityUnits: {minimum: 1}}}
