AWSTemplateFormatVersion: "2010-09-09"
Parameters:
  Office: {Type: String}
  Token: {Type: String, NoEcho: true}
  Image: {Type: AWS::EC2::Image::Id}
Resources:
  Group:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: web
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: "22", ToPort: "22", CidrIp: 0.0.0.0/0} # policy/open-port
        - {IpProtocol: -1, CidrIpv6: "::/0"} # policy/open-port
        - {IpProtocol: tcp, FromPort: 3389, ToPort: 3389, CidrIp: !Ref Office} # policy/undecided
        - {IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 0.0.0.0/0}
        - {IpProtocol: icmp, FromPort: -1, ToPort: -1, CidrIp: 0.0.0.0/0}
  Database: # policy/open-port
    Type: AWS::EC2::SecurityGroupIngress
    Properties: {GroupId: !Ref Group, IpProtocol: tcp, FromPort: 3306, ToPort: 3306, CidrIp: 0.0.0.0/0}
  Peers:
    Type: AWS::EC2::SecurityGroupIngress
    Properties: {GroupId: !Ref Group, IpProtocol: "-1", SourceSecurityGroupId: !Ref Group}
  Site:
    Type: AWS::S3::Bucket
    DeletionPolicy: Retain
    Properties:
      AccessControl: PublicRead # policy/public-bucket
      OwnershipControls: {Rules: [{ObjectOwnership: ObjectWriter}]}
  Scratch: # policy/data-not-retained
    Type: AWS::S3::Bucket
  Access:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Site
      PolicyDocument:
        Statement:
          - {Effect: Allow, Principal: "*", Action: s3:GetObject, Resource: !Sub "${Site.Arn}/*"} # policy/public-bucket
          - {Effect: Allow, Principal: {AWS: ["*"]}, Action: s3:GetObject, Resource: "*", Condition: {Bool: {aws:SecureTransport: true}}} # policy/public-bucket
          - {Effect: Allow, Principal: "*", Action: s3:GetObject, Resource: "*", Condition: {StringEquals: {aws:SourceVpc: !Ref Office}}}
          - {Effect: Allow, Principal: {AWS: !GetAtt Role.Arn}, Action: s3:*, Resource: !GetAtt Site.Arn}
          - {Effect: Deny, Principal: "*", Action: s3:*, Resource: !GetAtt Site.Arn}
  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - {Effect: Allow, Principal: {Service: ec2.amazonaws.com}, Action: sts:AssumeRole}
          - {Effect: Allow, Principal: {AWS: "*"}, Action: sts:AssumeRole} # policy/wildcard-trust
      Policies:
        - PolicyName: own
          PolicyDocument:
            Statement:
              - {Effect: Allow, Action: "*", Resource: "*"} # policy/wildcard-iam
              - {Effect: Allow, Action: [ec2:DescribeTags, iam:*], Resource: ["*"]} # policy/wildcard-iam
              - {Effect: Allow, Action: s3:*, Resource: [!GetAtt Site.Arn, !Sub "${Site.Arn}/*"]}
              - {Effect: Allow, Action: ec2:Describe*, Resource: "*"}
  Managed:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Statement: {Effect: Allow, NotAction: iam:*, Resource: "*"} # policy/wildcard-iam
  Plain:
    Type: AWS::EC2::Volume
    DeletionPolicy: Snapshot
    Properties:
      AvailabilityZone: us-east-1a
      Size: 10
      Encrypted: "false" # policy/unencrypted-storage
  Orders: # policy/unencrypted-storage
    Type: AWS::RDS::DBInstance
    Properties: {Engine: postgres, DBInstanceClass: db.t3.micro, AllocatedStorage: "20", MasterUsername: shop, ManageMasterUserPassword: true}
  Replica:
    Type: AWS::RDS::DBInstance
    Properties: {DBInstanceClass: db.t3.micro, SourceDBInstanceIdentifier: !Ref Orders}
  Old: # policy/imdsv1
    Type: AWS::EC2::Instance
    Properties:
      ImageId: !Ref Image
      BlockDeviceMappings:
        - {DeviceName: /dev/sda1, Ebs: {VolumeSize: 20}} # policy/unencrypted-storage
        - {DeviceName: /dev/sdb, Ebs: {VolumeSize: 20, Encrypted: true}}
      UserData: {Fn::Base64: !Sub "#!/bin/sh\njoin ${Token}\n"} # policy/secret-in-user-data
  Template:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: !Ref Image
        MetadataOptions: {HttpTokens: required}
        UserData: {Fn::Base64: !Sub "#!/bin/sh\njoin ${Office}\n"}
  Encoded:
    Type: AWS::AutoScaling::LaunchConfiguration
    Properties:
      ImageId: !Ref Image
      InstanceType: t3.micro
      MetadataOptions: {HttpTokens: required}
      UserData: IyEvYmluL3NoClBBU1NXT1JEPWxldG1laW4gam9pbgo= # policy/secret-in-user-data
  New:
    Type: AWS::EC2::Instance
    Properties:
      LaunchTemplate: {LaunchTemplateId: !Ref Template, Version: !GetAtt Template.LatestVersionNumber}
