# What AWS states only in the prose of its API descriptions, or in the code of cfn-lint or SAM.

# Keywords for a property, by its path; null takes one away.
properties:
  AWS::AutoScaling::AutoScalingGroup/HealthCheckType:
    {enum: null, pattern: '^(EBS|EC2|ELB|VPC_LATTICE)(, ?(EBS|EC2|ELB|VPC_LATTICE))*$'}
  AWS::ElasticLoadBalancing::LoadBalancer/LoadBalancerName: &balanced
    {maxLength: 32, pattern: '^[A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?$'}
  AWS::ElasticLoadBalancingV2::TargetGroup/Name: *balanced
  AWS::ElasticLoadBalancingV2::LoadBalancer/Name:
    {maxLength: 32, pattern: '^(?!internal-)[A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?$'}
  AWS::SQS::Queue/QueueName: {maxLength: 80, pattern: '^[A-Za-z0-9_-]*(\.fifo)?$'}
  AWS::Lambda::Function/FunctionName: {maxLength: 64, pattern: '^[A-Za-z0-9_-]+$'}
  AWS::DynamoDB::Table/TableName: {maxLength: 255, pattern: '^[A-Za-z0-9_.-]+$'}
  AWS::SecretsManager::Secret/Name: {pattern: '^[A-Za-z0-9/_+=.@-]+$'}
  AWS::ECS::Cluster/ClusterName: &ecs {maxLength: 255, pattern: '^[A-Za-z0-9_-]*$'}
  AWS::ECS::Service/ServiceName: *ecs
  AWS::ECS::TaskDefinition/Family: *ecs
  AWS::ECS::TaskDefinition/ContainerDefinitions/*/Name: *ecs
  AWS::DocDB::DBCluster/DBClusterIdentifier: &database {maxLength: 63, pattern: '^[A-Za-z](-?[A-Za-z0-9])*$'}
  AWS::DocDB::DBInstance/DBInstanceIdentifier: *database
  AWS::Redshift::Cluster/ClusterIdentifier: *database
  AWS::ElastiCache::CacheCluster/ClusterName: {<<: *database, maxLength: 50}
  AWS::ElastiCache::ReplicationGroup/ReplicationGroupId: {<<: *database, maxLength: 40}
  AWS::RDS::DBSubnetGroup/DBSubnetGroupName: {maxLength: 255, pattern: '^[A-Za-z0-9._ -]+$'}
  AWS::EC2::SecurityGroup/GroupName: {maxLength: 255, pattern: '^(?!sg-)'}
  AWS::EC2::SecurityGroup/GroupDescription: {maxLength: 255}
  AWS::EC2::SecurityGroup/SecurityGroupIngress/*/Description: &rule
    {maxLength: 255, pattern: '^[a-zA-Z0-9 ._:/()#,@\[\]+=&;{}!$*-]*$'}
  AWS::EC2::SecurityGroup/SecurityGroupEgress/*/Description: *rule
  AWS::EC2::SecurityGroupIngress/Description: *rule
  AWS::EC2::SecurityGroupEgress/Description: *rule
  AWS::CloudFront::Distribution/DistributionConfig/Aliases/*:
    {pattern: '^(\*\.)?([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z0-9][a-z0-9-]*[a-z0-9]$'}
  AWS::Backup::BackupSelection/BackupSelection/IamRoleArn: &role {pattern: '^(arn:aws[a-z-]*:iam::\d{12}:role/.+)?$'}
  AWS::Batch::ComputeEnvironment/ServiceRole: *role
  AWS::Batch::ComputeEnvironment/ComputeResources/SpotIamFleetRole: *role
  AWS::EC2::SpotFleet/SpotFleetRequestConfigData/IamFleetRole: *role
  AWS::ECS::TaskDefinition/ExecutionRoleArn: *role
  AWS::S3::Bucket/ReplicationConfiguration/Role: *role
  AWS::ApiGatewayV2::Api/BodyS3Location: {orLocalPath: true}

# A further schema for the value at a path.
combinations:
  AWS::GuardDuty::Detector:
    dependentExcluded: {DataSources: [Features]}
  AWS::ECS::TaskDefinition/ContainerDefinitions:
    contains: {properties: {Essential: {const: true}}}
  AWS::S3::Bucket/IntelligentTieringConfigurations/*/Tierings/*:
    if: {required: [AccessTier], properties: {AccessTier: {const: DEEP_ARCHIVE_ACCESS}}}
    then: {properties: {Days: {minimum: 180, maximum: 730}}}
    else: {properties: {Days: {minimum: 90, maximum: 730}}}

# Schemas that the checks ask for by name. One that exists already must hold as well.
shared:
  serverless/Function:
    dependentRequired:
      ProvisionedConcurrencyConfig: [AutoPublishAlias]
    properties:
      PackageType: {enum: [Zip, Image]}
      AutoPublishAlias: {pattern: '^[A-Za-z0-9_-]+$'}
      DeadLetterQueue: {required: [Type, TargetArn], properties: {Type: {enum: [SQS, SNS]}}}
      FunctionUrlConfig: {required: [AuthType]}
      CodeUri: &location {required: [Bucket, Key]}
      EventInvokeConfig:
        properties:
          DestinationConfig:
            additionalProperties:
              {required: [Type], properties: {Type: {enum: [SQS, SNS, Lambda, EventBridge, S3Bucket]}}}
    if: {required: [PackageType], properties: {PackageType: {const: Image}}}
    else: {required: [Runtime, Handler], properties: {ImageUri: false, ImageConfig: false}}
  serverless/Api:
    dependentExcluded: {DefinitionUri: [DefinitionBody, Cors, Models, GatewayResponses]}
    properties:
      DefinitionUri: *location
      StageName: {minLength: 1}
      Cors:
        {additionalProperties: false, properties: {AllowMethods: {}, AllowHeaders: {}, AllowOrigin: {}, MaxAge: {}, AllowCredentials: {}}}
      Domain: &domain
        required: [DomainName, CertificateArn]
        properties:
          Route53: {type: object, requiredOr: [HostedZoneId, HostedZoneName]}
          MutualTlsAuthentication: {additionalProperties: false, properties: {TruststoreUri: {}, TruststoreVersion: {}}}
      GatewayResponses:
        additionalProperties:
          {type: object, additionalProperties: false, properties: {ResponseParameters: {}, ResponseTemplates: {}, StatusCode: {}}}
      Auth:
        additionalProperties: false
        properties:
          Authorizers: {type: object, additionalProperties: {type: object}}
          DefaultAuthorizer: {type: string}
          InvokeRole: {}
          AddDefaultAuthorizerToCorsPreflight: {}
          AddApiKeyRequiredToCorsPreflight: {}
          ApiKeyRequired: {}
          ResourcePolicy: {type: object}
          UsagePlan:
            {type: object, required: [CreateUsagePlan], properties: {CreateUsagePlan: {enum: [PER_API, SHARED, NONE]}}}
  serverless/HttpApi:
    dependentExcluded: {DefinitionUri: [DefinitionBody, Auth, CorsConfiguration]}
    properties:
      DefinitionUri: *location
      Domain: *domain
      Auth:
        additionalProperties: false
        properties:
          Authorizers: {type: object, additionalProperties: {type: object}}
          DefaultAuthorizer: {type: string}
          EnableIamAuthorizer: {}
  serverless/StateMachine:
    requiredXor: [Definition, DefinitionUri]
    dependentExcluded: {Role: [Policies]}
    properties: {DefinitionUri: *location}
  serverless/LayerVersion:
    properties: {ContentUri: *location, RetentionPolicy: {enumCaseInsensitive: [Retain, Delete]}}
  serverless/SimpleTable:
    properties: {PrimaryKey: {required: [Name, Type]}}
  serverless/Application:
    properties: {Location: {required: [ApplicationId, SemanticVersion]}}
  serverless/Connector:
    properties: {Permissions: {minItems: 1, items: {enum: [Read, Write]}}}
  serverless/Function/event/Api: &route
    properties: {Method: {enumCaseInsensitive: [any, delete, get, head, options, patch, post, put, x-amazon-apigateway-any-method]}}
  serverless/StateMachine/event/Api: *route
  serverless/Function/event/DynamoDB: &stream {required: [StartingPosition]}
  serverless/Function/event/Kinesis: *stream
  serverless/Function/event/EventBridgeRule: &pattern
    required: [Pattern]
    properties: &deadLetters {DeadLetterConfig: {requiredXor: [Arn, Type], properties: {Type: {enum: [SQS]}}}}
  serverless/Function/event/CloudWatchEvent: *pattern
  serverless/Function/event/Schedule: &schedule {dependentExcluded: {Enabled: [State]}, properties: *deadLetters}
  serverless/StateMachine/event/EventBridgeRule: *pattern
  serverless/StateMachine/event/CloudWatchEvent: *pattern
  serverless/StateMachine/event/Schedule: *schedule
  serverless/Function/event/MQ: {required: [Queues, SourceAccessConfigurations]}
  serverless/Function/event/DocumentDB: {required: [SourceAccessConfigurations]}
  serverless/Function/event/SelfManagedKafka: {required: [KafkaBootstrapServers, Topics, SourceAccessConfigurations]}
