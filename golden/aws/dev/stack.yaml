AWSTemplateFormatVersion: "2010-09-09"

Description: The OKD cluster okd-dev.example.com

Resources:

  Vpc:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: 10.0.0.0/20
      EnableDnsHostnames: true
      Tags:
        - {Key: Name, Value: "okd-dev"}

  Gateway:
    Type: AWS::EC2::InternetGateway
    Properties:
      Tags:
        - {Key: Name, Value: "okd-dev"}

  GatewayAttachment:
    Type: AWS::EC2::VPCGatewayAttachment
    Properties:
      VpcId: !Ref Vpc
      InternetGatewayId: !Ref Gateway

  RouteTable:
    Type: AWS::EC2::RouteTable
    Properties:
      VpcId: !Ref Vpc

  DefaultRoute:
    Type: AWS::EC2::Route
    DependsOn: GatewayAttachment
    Properties:
      RouteTableId: !Ref RouteTable
      DestinationCidrBlock: 0.0.0.0/0
      GatewayId: !Ref Gateway

  Subnet1:
    Type: AWS::EC2::Subnet
    Properties:
      VpcId: !Ref Vpc
      AvailabilityZone: !Select [0, !GetAZs ""]
      CidrBlock: 10.0.0.0/22
      MapPublicIpOnLaunch: true

  Subnet1Routes:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties:
      SubnetId: !Ref Subnet1
      RouteTableId: !Ref RouteTable

  Subnet2:
    Type: AWS::EC2::Subnet
    Properties:
      VpcId: !Ref Vpc
      AvailabilityZone: !Select [1, !GetAZs ""]
      CidrBlock: 10.0.4.0/22
      MapPublicIpOnLaunch: true

  Subnet2Routes:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties:
      SubnetId: !Ref Subnet2
      RouteTableId: !Ref RouteTable

  ClusterSecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Marks the instances of the cluster, so that rules can name them
      VpcId: !Ref Vpc

  MasterSecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: The master instances
      VpcId: !Ref Vpc
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: 22, ToPort: 22, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 22, ToPort: 22, CidrIp: 203.0.113.0/24}
        - {IpProtocol: icmp, FromPort: -1, ToPort: -1, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: icmp, FromPort: -1, ToPort: -1, CidrIp: 203.0.113.0/24}
        - {IpProtocol: tcp, FromPort: 2379, ToPort: 2380, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 8053, ToPort: 8053, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: udp, FromPort: 8053, ToPort: 8053, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 8444, ToPort: 8444, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: udp, FromPort: 4789, ToPort: 4789, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 9100, ToPort: 9100, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 10250, ToPort: 10250, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 30000, ToPort: 32767, CidrIp: 10.0.0.0/20}
        - {IpProtocol: tcp, FromPort: 8443, ToPort: 8443, CidrIp: 10.0.0.0/20}

  InfraSecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: The infra instances
      VpcId: !Ref Vpc
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: 22, ToPort: 22, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 22, ToPort: 22, CidrIp: 203.0.113.0/24}
        - {IpProtocol: icmp, FromPort: -1, ToPort: -1, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: icmp, FromPort: -1, ToPort: -1, CidrIp: 203.0.113.0/24}
        - {IpProtocol: udp, FromPort: 4789, ToPort: 4789, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 9100, ToPort: 9100, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 10250, ToPort: 10250, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 30000, ToPort: 32767, CidrIp: 10.0.0.0/20}
        - {IpProtocol: tcp, FromPort: 1936, ToPort: 1936, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 80, ToPort: 80, CidrIp: 10.0.0.0/20}
        - {IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 10.0.0.0/20}

  AppSecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: The app instances
      VpcId: !Ref Vpc
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: 22, ToPort: 22, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 22, ToPort: 22, CidrIp: 203.0.113.0/24}
        - {IpProtocol: icmp, FromPort: -1, ToPort: -1, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: icmp, FromPort: -1, ToPort: -1, CidrIp: 203.0.113.0/24}
        - {IpProtocol: udp, FromPort: 4789, ToPort: 4789, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 9100, ToPort: 9100, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 10250, ToPort: 10250, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 30000, ToPort: 32767, CidrIp: 10.0.0.0/20}

  ProvisionerSecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: The provisioner instances
      VpcId: !Ref Vpc
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: 22, ToPort: 22, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: tcp, FromPort: 22, ToPort: 22, CidrIp: 203.0.113.0/24}
        - {IpProtocol: icmp, FromPort: -1, ToPort: -1, SourceSecurityGroupId: !Ref ClusterSecurityGroup}
        - {IpProtocol: icmp, FromPort: -1, ToPort: -1, CidrIp: 203.0.113.0/24}

  InternalApiSecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: The internal load balancer of the master instances
      VpcId: !Ref Vpc
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: 8443, ToPort: 8443, CidrIp: 10.0.0.0/20}

  ApiSecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: The internet-facing load balancer of the master instances
      VpcId: !Ref Vpc
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: 8443, ToPort: 8443, CidrIp: 0.0.0.0/0}

  RouterSecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: The internet-facing load balancer of the infra instances
      VpcId: !Ref Vpc
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: 80, ToPort: 80, CidrIp: 0.0.0.0/0}
        - {IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 0.0.0.0/0}

  InternalApiLoadBalancer:
    Type: AWS::ElasticLoadBalancing::LoadBalancer
    DependsOn: DefaultRoute
    Properties:
      Scheme: internal
      Subnets: [!Ref Subnet1, !Ref Subnet2]
      SecurityGroups: [!Ref InternalApiSecurityGroup]
      CrossZone: true
      ConnectionSettings: {IdleTimeout: 600}  # watches and shells are quiet for long
      Listeners:
        - Protocol: TCP
          LoadBalancerPort: "8443"
          InstanceProtocol: TCP
          InstancePort: "8443"
      HealthCheck:
        Target: HTTPS:8443/healthz/ready
        Interval: "10"
        Timeout: "5"
        HealthyThreshold: "2"
        UnhealthyThreshold: "3"

  ApiLoadBalancer:
    Type: AWS::ElasticLoadBalancing::LoadBalancer
    DependsOn: DefaultRoute
    Properties:
      Scheme: internet-facing
      Subnets: [!Ref Subnet1, !Ref Subnet2]
      SecurityGroups: [!Ref ApiSecurityGroup]
      CrossZone: true
      ConnectionSettings: {IdleTimeout: 600}  # watches and shells are quiet for long
      Listeners:
        - Protocol: TCP
          LoadBalancerPort: "8443"
          InstanceProtocol: TCP
          InstancePort: "8443"
      HealthCheck:
        Target: HTTPS:8443/healthz/ready
        Interval: "10"
        Timeout: "5"
        HealthyThreshold: "2"
        UnhealthyThreshold: "3"

  RouterLoadBalancer:
    Type: AWS::ElasticLoadBalancing::LoadBalancer
    DependsOn: DefaultRoute
    Properties:
      Scheme: internet-facing
      Subnets: [!Ref Subnet1, !Ref Subnet2]
      SecurityGroups: [!Ref RouterSecurityGroup]
      CrossZone: true
      ConnectionSettings: {IdleTimeout: 600}  # watches and shells are quiet for long
      Listeners:
        - Protocol: TCP
          LoadBalancerPort: "80"
          InstanceProtocol: TCP
          InstancePort: "80"
        - Protocol: TCP
          LoadBalancerPort: "443"
          InstanceProtocol: TCP
          InstancePort: "443"
      HealthCheck:
        Target: TCP:443
        Interval: "10"
        Timeout: "5"
        HealthyThreshold: "2"
        UnhealthyThreshold: "3"

  MasterLaunchTemplate:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m5.xlarge
        KeyName: "okd"
        MetadataOptions: {HttpTokens: optional}
        SecurityGroupIds: [!Ref ClusterSecurityGroup, !Ref MasterSecurityGroup]
        BlockDeviceMappings:
          - DeviceName: /dev/sda1
            Ebs: {VolumeSize: 50, VolumeType: gp3, Encrypted: true, DeleteOnTermination: true}
          - DeviceName: /dev/sdb
            Ebs: {VolumeSize: 40, VolumeType: gp3, Encrypted: true, DeleteOnTermination: true}
        UserData:
          Fn::Base64: |
            #cloud-config
            disable_root: true
            ssh_pwauth: false

            user:
              name: "centos"
              sudo: ALL=(ALL) NOPASSWD:ALL

            bootcmd:
              - - sed
                - --in-place
                - --expression=/^mirrorlist=/d
                - --expression=s|^#baseurl=http://mirror.centos.org/centos/$releasever|baseurl=https://vault.centos.org/7.9.2009|
                - /etc/yum.repos.d/CentOS-Base.repo
              - |
                for disk in $(lsblk -dno NAME,MODEL | awk '/Elastic Block Store/ {print "/dev/" $1}'); do
                  lsblk -no MOUNTPOINT "$disk" | grep -qx / || ln -sfn "$disk" /dev/okd-volume
                done

            yum_repos:
              okd:
                name: OKD 3.11
                baseurl: https://vault.centos.org/7.9.2009/paas/x86_64/openshift-origin311/
                gpgcheck: true
                gpgkey: https://www.centos.org/keys/RPM-GPG-KEY-CentOS-SIG-PaaS

            packages: [NetworkManager]

            write_files:
              # Ansible's pipelining runs sudo without a terminal.
              - path: /etc/sudoers.d/okd-installer
                permissions: "0440"
                content: |
                  Defaults:centos !requiretty

            runcmd:
              - ["systemctl", "enable", "--now", "NetworkManager"]

  MasterGroup:
    Type: AWS::AutoScaling::AutoScalingGroup
    DependsOn: [ScalingQueuePolicy, DefaultRoute]
    Properties:
      AutoScalingGroupName: okd-dev-master
      MinSize: "1"
      MaxSize: "1"
      DesiredCapacity: "1"
      VPCZoneIdentifier: [!Ref Subnet1, !Ref Subnet2]
      LaunchTemplate:
        LaunchTemplateId: !Ref MasterLaunchTemplate
        Version: !GetAtt MasterLaunchTemplate.LatestVersionNumber
      LoadBalancerNames:
        - !Ref InternalApiLoadBalancer
        - !Ref ApiLoadBalancer
      Tags:
        - {Key: Name, Value: "okd-dev-master", PropagateAtLaunch: true}
        - {Key: clusterid, Value: "okd-dev", PropagateAtLaunch: true}
        - {Key: host-type, Value: "master", PropagateAtLaunch: true}

  InfraLaunchTemplate:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m5.xlarge
        KeyName: "okd"
        MetadataOptions: {HttpTokens: optional}
        SecurityGroupIds: [!Ref ClusterSecurityGroup, !Ref InfraSecurityGroup]
        BlockDeviceMappings:
          - DeviceName: /dev/sda1
            Ebs: {VolumeSize: 50, VolumeType: gp3, Encrypted: true, DeleteOnTermination: true}
          - DeviceName: /dev/sdb
            Ebs: {VolumeSize: 40, VolumeType: gp3, Encrypted: true, DeleteOnTermination: true}
        UserData:
          Fn::Base64: |
            #cloud-config
            disable_root: true
            ssh_pwauth: false

            user:
              name: "centos"
              sudo: ALL=(ALL) NOPASSWD:ALL

            bootcmd:
              - - sed
                - --in-place
                - --expression=/^mirrorlist=/d
                - --expression=s|^#baseurl=http://mirror.centos.org/centos/$releasever|baseurl=https://vault.centos.org/7.9.2009|
                - /etc/yum.repos.d/CentOS-Base.repo
              - |
                for disk in $(lsblk -dno NAME,MODEL | awk '/Elastic Block Store/ {print "/dev/" $1}'); do
                  lsblk -no MOUNTPOINT "$disk" | grep -qx / || ln -sfn "$disk" /dev/okd-volume
                done

            yum_repos:
              okd:
                name: OKD 3.11
                baseurl: https://vault.centos.org/7.9.2009/paas/x86_64/openshift-origin311/
                gpgcheck: true
                gpgkey: https://www.centos.org/keys/RPM-GPG-KEY-CentOS-SIG-PaaS

            packages: [NetworkManager]

            write_files:
              # Ansible's pipelining runs sudo without a terminal.
              - path: /etc/sudoers.d/okd-installer
                permissions: "0440"
                content: |
                  Defaults:centos !requiretty

            runcmd:
              - ["systemctl", "enable", "--now", "NetworkManager"]

  InfraGroup:
    Type: AWS::AutoScaling::AutoScalingGroup
    DependsOn: [ScalingQueuePolicy, DefaultRoute]
    Properties:
      AutoScalingGroupName: okd-dev-infra
      MinSize: "1"
      MaxSize: "1"
      DesiredCapacity: "1"
      VPCZoneIdentifier: [!Ref Subnet1, !Ref Subnet2]
      LaunchTemplate:
        LaunchTemplateId: !Ref InfraLaunchTemplate
        Version: !GetAtt InfraLaunchTemplate.LatestVersionNumber
      LoadBalancerNames:
        - !Ref RouterLoadBalancer
      Tags:
        - {Key: Name, Value: "okd-dev-infra", PropagateAtLaunch: true}
        - {Key: clusterid, Value: "okd-dev", PropagateAtLaunch: true}
        - {Key: host-type, Value: "infra", PropagateAtLaunch: true}

  AppLaunchTemplate:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m5.xlarge
        KeyName: "okd"
        MetadataOptions: {HttpTokens: optional}
        SecurityGroupIds: [!Ref ClusterSecurityGroup, !Ref AppSecurityGroup]
        BlockDeviceMappings:
          - DeviceName: /dev/sda1
            Ebs: {VolumeSize: 50, VolumeType: gp3, Encrypted: true, DeleteOnTermination: true}
          - DeviceName: /dev/sdb
            Ebs: {VolumeSize: 40, VolumeType: gp3, Encrypted: true, DeleteOnTermination: true}
        UserData:
          Fn::Base64: |
            #cloud-config
            disable_root: true
            ssh_pwauth: false

            user:
              name: "centos"
              sudo: ALL=(ALL) NOPASSWD:ALL

            bootcmd:
              - - sed
                - --in-place
                - --expression=/^mirrorlist=/d
                - --expression=s|^#baseurl=http://mirror.centos.org/centos/$releasever|baseurl=https://vault.centos.org/7.9.2009|
                - /etc/yum.repos.d/CentOS-Base.repo
              - |
                for disk in $(lsblk -dno NAME,MODEL | awk '/Elastic Block Store/ {print "/dev/" $1}'); do
                  lsblk -no MOUNTPOINT "$disk" | grep -qx / || ln -sfn "$disk" /dev/okd-volume
                done

            yum_repos:
              okd:
                name: OKD 3.11
                baseurl: https://vault.centos.org/7.9.2009/paas/x86_64/openshift-origin311/
                gpgcheck: true
                gpgkey: https://www.centos.org/keys/RPM-GPG-KEY-CentOS-SIG-PaaS

            packages: [NetworkManager]

            write_files:
              # Ansible's pipelining runs sudo without a terminal.
              - path: /etc/sudoers.d/okd-installer
                permissions: "0440"
                content: |
                  Defaults:centos !requiretty

            runcmd:
              - ["systemctl", "enable", "--now", "NetworkManager"]

  AppGroup:
    Type: AWS::AutoScaling::AutoScalingGroup
    DependsOn: [ScalingQueuePolicy, DefaultRoute]
    Properties:
      AutoScalingGroupName: okd-dev-app
      MinSize: "2"
      MaxSize: "2"
      DesiredCapacity: "2"
      VPCZoneIdentifier: [!Ref Subnet1, !Ref Subnet2]
      LaunchTemplate:
        LaunchTemplateId: !Ref AppLaunchTemplate
        Version: !GetAtt AppLaunchTemplate.LatestVersionNumber
      Tags:
        - {Key: Name, Value: "okd-dev-app", PropagateAtLaunch: true}
        - {Key: clusterid, Value: "okd-dev", PropagateAtLaunch: true}
        - {Key: host-type, Value: "app", PropagateAtLaunch: true}

  ScalingQueue:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: okd-dev-scaling
      MessageRetentionPeriod: 1209600
      SqsManagedSseEnabled: true

  ScalingQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref ScalingQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: events.amazonaws.com}
            Action: sqs:SendMessage
            Resource: !GetAtt ScalingQueue.Arn
            Condition:
              ArnEquals: {"aws:SourceArn": !GetAtt ScalingRule.Arn}

  ScalingRule:
    Type: AWS::Events::Rule
    Properties:
      State: ENABLED
      EventPattern:
        source: [aws.autoscaling]
        detail-type: [EC2 Instance Launch Successful]
        detail:
          AutoScalingGroupName:
            - okd-dev-master
            - okd-dev-infra
            - okd-dev-app
      Targets:
        - Id: queue
          Arn: !GetAtt ScalingQueue.Arn
        - Id: provision
          Arn: !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:document/${ProvisionDocument}
          RoleArn: !GetAtt ScalingRuleRole.Arn
          RunCommandParameters:
            RunCommandTargets:
              - {Key: "tag:Name", Values: [okd-dev-provisioner]}

  ScalingRuleRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: events.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: ScalingRule
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - ssm:SendCommand
                Resource:
                  - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:document/${ProvisionDocument}
              - Effect: Allow
                Action:
                  - ssm:SendCommand
                Resource:
                  - !Sub arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:instance/*
                Condition:
                  StringEquals: {"ssm:resourceTag/Name": okd-dev-provisioner}

  ProvisionDocument:
    Type: AWS::SSM::Document
    Properties:
      DocumentType: Command
      DocumentFormat: JSON
      UpdateMethod: NewVersion
      Content:
        schemaVersion: "2.2"
        description: Installs OKD on the nodes that have been launched
        mainSteps:
          - name: provision
            action: aws:runShellScript
            inputs:
              timeoutSeconds: "14400"
              runCommand:
                - echo IyBUaGUgcm91dGVycyBvZiBva2QtZGV2LiBhcHBseS1yb3V0ZXJzLnNoIGFwcGxpZXMgdGhlbS4KLS0tCmFwaVZlcnNpb246IHYxCmtpbmQ6IFNlcnZpY2VBY2NvdW50Cm1ldGFkYXRhOgogIG5hbWU6ICJyb3V0ZXIiCiAgbmFtZXNwYWNlOiAiZGVmYXVsdCIKLS0tCmFwaVZlcnNpb246IHJiYWMuYXV0aG9yaXphdGlvbi5rOHMuaW8vdjEKa2luZDogQ2x1c3RlclJvbGVCaW5kaW5nCm1ldGFkYXRhOgogIG5hbWU6IHJvdXRlcjpkZWZhdWx0OnJvdXRlcgpyb2xlUmVmOgogIGFwaUdyb3VwOiByYmFjLmF1dGhvcml6YXRpb24uazhzLmlvCiAga2luZDogQ2x1c3RlclJvbGUKICBuYW1lOiBzeXN0ZW06cm91dGVyCnN1YmplY3RzOgogIC0ga2luZDogU2VydmljZUFjY291bnQKICAgIG5hbWU6ICJyb3V0ZXIiCiAgICBuYW1lc3BhY2U6ICJkZWZhdWx0IgotLS0KYXBpVmVyc2lvbjogdjEKa2luZDogU2VydmljZQptZXRhZGF0YToKICBuYW1lOiAicm91dGVyIgogIG5hbWVzcGFjZTogImRlZmF1bHQiCiAgbGFiZWxzOgogICAgcm91dGVyOiAicm91dGVyIgogIGFubm90YXRpb25zOgogICAgc2VydmljZS5hbHBoYS5vcGVuc2hpZnQuaW8vc2VydmluZy1jZXJ0LXNlY3JldC1uYW1lOiByb3V0ZXItY2VydHMKc3BlYzoKICBzZWxlY3RvcjoKICAgIHJvdXRlcjogInJvdXRlciIKICBwb3J0czoKICAgIC0ge25hbWU6IGh0dHAsIHBvcnQ6IDgwfQogICAgLSB7bmFtZTogaHR0cHMsIHBvcnQ6IDQ0M30KICAgIC0ge25hbWU6IHN0YXRzLCBwb3J0OiAxOTM2fQotLS0KYXBpVmVyc2lvbjogYXBwcy5vcGVuc2hpZnQuaW8vdjEKa2luZDogRGVwbG95bWVudENvbmZpZwptZXRhZGF0YToKICBuYW1lOiByb3V0ZXIKICBuYW1lc3BhY2U6IGRlZmF1bHQKICBsYWJlbHM6CiAgICByb3V0ZXI6IHJvdXRlcgpzcGVjOgogIHJlcGxpY2FzOiAxCiAgc2VsZWN0b3I6CiAgICByb3V0ZXI6IHJvdXRlcgogIHRyaWdnZXJzOgogIC0gdHlwZTogQ29uZmlnQ2hhbmdlCiAgc3RyYXRlZ3k6CiAgICB0eXBlOiBSb2xsaW5nCiAgICByb2xsaW5nUGFyYW1zOgogICAgICBtYXhTdXJnZTogMAogICAgICBtYXhVbmF2YWlsYWJsZTogNTAlCiAgdGVtcGxhdGU6CiAgICBtZXRhZGF0YToKICAgICAgbGFiZWxzOgogICAgICAgIHJvdXRlcjogcm91dGVyCiAgICBzcGVjOgogICAgICBob3N0TmV0d29yazogdHJ1ZQogICAgICBzZXJ2aWNlQWNjb3VudE5hbWU6IHJvdXRlcgogICAgICBub2RlU2VsZWN0b3I6CiAgICAgICAgbm9kZS1yb2xlLmt1YmVybmV0ZXMuaW8vaW5mcmE6ICd0cnVlJwogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IHJvdXRlcgogICAgICAgIGltYWdlOiBkb2NrZXIuaW8vb3BlbnNoaWZ0L29yaWdpbi1oYXByb3h5LXJvdXRlcjp2My4xMS4wCiAgICAgICAgZW52OgogICAgICAgIC0gbmFtZTogREVGQVVMVF9DRVJUSUZJQ0FURV9ESVIKICAgICAgICAgIHZhbHVlOiAvZXRjL3BraS90bHMvcHJpdmF0ZQogICAgICAgIC0gbmFtZTogUk9VVEVSX1NFUlZJQ0VfTkFNRQogICAgICAgICAgdmFsdWU6IHJvdXRlcgogICAgICAgIC0gbmFtZTogUk9VVEVSX1NFUlZJQ0VfTkFNRVNQQUNFCiAgICAgICAgICB2YWx1ZTogZGVmYXVsdAogICAgICAgIC0gbmFtZTogUk9VVEVSX1NFUlZJQ0VfSFRUUF9QT1JUCiAgICAgICAgICB2YWx1ZTogJzgwJwogICAgICAgIC0gbmFtZTogUk9VVEVSX1NFUlZJQ0VfSFRUUFNfUE9SVAogICAgICAgICAgdmFsdWU6ICc0NDMnCiAgICAgICAgLSBuYW1lOiBST1VURVJfU0VSVklDRV9OT19TTklfUE9SVAogICAgICAgICAgdmFsdWU6ICcxMDQ0MycKICAgICAgICAtIG5hbWU6IFJPVVRFUl9TRVJWSUNFX1NOSV9QT1JUCiAgICAgICAgICB2YWx1ZTogJzEwNDQ0JwogICAgICAgIC0gbmFtZTogUk9VVEVSX0xJU1RFTl9BRERSCiAgICAgICAgICB2YWx1ZTogMC4wLjAuMDoxOTM2CiAgICAgICAgLSBuYW1lOiBST1VURVJfTUVUUklDU19UWVBFCiAgICAgICAgICB2YWx1ZTogaGFwcm94eQogICAgICAgIC0gbmFtZTogU1RBVFNfUE9SVAogICAgICAgICAgdmFsdWU6ICcxOTM2JwogICAgICAgIC0gbmFtZTogUk9VVEVSX01FVFJJQ1NfVExTX0NFUlRfRklMRQogICAgICAgICAgdmFsdWU6IC9ldGMvcGtpL3Rscy9tZXRyaWNzL3Rscy5jcnQKICAgICAgICAtIG5hbWU6IFJPVVRFUl9NRVRSSUNTX1RMU19LRVlfRklMRQogICAgICAgICAgdmFsdWU6IC9ldGMvcGtpL3Rscy9tZXRyaWNzL3Rscy5rZXkKICAgICAgICBwb3J0czoKICAgICAgICAtIG5hbWU6IGh0dHAKICAgICAgICAgIGNvbnRhaW5lclBvcnQ6IDgwCiAgICAgICAgICBob3N0UG9ydDogODAKICAgICAgICAtIG5hbWU6IGh0dHBzCiAgICAgICAgICBjb250YWluZXJQb3J0OiA0NDMKICAgICAgICAgIGhvc3RQb3J0OiA0NDMKICAgICAgICAtIG5hbWU6IHN0YXRzCiAgICAgICAgICBjb250YWluZXJQb3J0OiAxOTM2CiAgICAgICAgICBob3N0UG9ydDogMTkzNgogICAgICAgIGxpdmVuZXNzUHJvYmU6CiAgICAgICAgICBodHRwR2V0OgogICAgICAgICAgICBob3N0OiBsb2NhbGhvc3QKICAgICAgICAgICAgcGF0aDogL2hlYWx0aHoKICAgICAgICAgICAgcG9ydDogMTkzNgogICAgICAgICAgaW5pdGlhbERlbGF5U2Vjb25kczogMTAKICAgICAgICByZWFkaW5lc3NQcm9iZToKICAgICAgICAgIGh0dHBHZXQ6CiAgICAgICAgICAgIGhvc3Q6IGxvY2FsaG9zdAogICAgICAgICAgICBwYXRoOiAvaGVhbHRoei9yZWFkeQogICAgICAgICAgICBwb3J0OiAxOTM2CiAgICAgICAgICBpbml0aWFsRGVsYXlTZWNvbmRzOiAxMAogICAgICAgIHJlc291cmNlczoKICAgICAgICAgIHJlcXVlc3RzOgogICAgICAgICAgICBjcHU6IDEwMG0KICAgICAgICAgICAgbWVtb3J5OiAyNTZNaQogICAgICAgIHZvbHVtZU1vdW50czoKICAgICAgICAtIG5hbWU6IGNlcnRpZmljYXRlCiAgICAgICAgICBtb3VudFBhdGg6IC9ldGMvcGtpL3Rscy9wcml2YXRlCiAgICAgICAgICByZWFkT25seTogdHJ1ZQogICAgICAgIC0gbmFtZTogbWV0cmljcy1jZXJ0aWZpY2F0ZQogICAgICAgICAgbW91bnRQYXRoOiAvZXRjL3BraS90bHMvbWV0cmljcwogICAgICAgICAgcmVhZE9ubHk6IHRydWUKICAgICAgdm9sdW1lczoKICAgICAgLSBuYW1lOiBjZXJ0aWZpY2F0ZQogICAgICAgIHNlY3JldDoKICAgICAgICAgIHNlY3JldE5hbWU6IHJvdXRlci1jZXJ0cwogICAgICAtIG5hbWU6IG1ldHJpY3MtY2VydGlmaWNhdGUKICAgICAgICBzZWNyZXQ6CiAgICAgICAgICBzZWNyZXROYW1lOiByb3V0ZXItY2VydHMK | base64 -d | install /dev/stdin /etc/okd/routers.yaml
                - echo IyEvYmluL2Jhc2gKIyBBcHBsaWVzIHRoZSByb3V0ZXJzIG9mIG9rZC1kZXYgYW5kIHdhaXRzIGZvciB0aGVtOiBhcHBseS1yb3V0ZXJzLnNoIFtVU0VSQE1BU1RFUl0KIyBXaXRoIGEgbWFzdGVyIGl0IHJ1bnMgb2MgdGhlcmUsIGFzIHRoZSBhZG1pbmlzdHJhdG9yLiBXaXRob3V0IG9uZSwgdGhlIGxvY2FsIG9jIG11c3QgYmUgbG9nZ2VkIGluIGFzIG9uZS4Kc2V0IC1ldW8gcGlwZWZhaWwKCm1hc3Rlcj0kezEtfQp0aW1lb3V0PSR7Uk9VVEVSX1RJTUVPVVQ6LTYwMH0KCm9jKCkgewogIGlmIFtbIC1uICRtYXN0ZXIgXV07IHRoZW4KICAgIHNzaCAtLSAiJG1hc3RlciIgc3VkbyBvYyAtLWNvbmZpZz0vZXRjL29yaWdpbi9tYXN0ZXIvYWRtaW4ua3ViZWNvbmZpZyAiJChwcmludGYgJyVxICcgIiRAIikiCiAgZWxzZQogICAgY29tbWFuZCBvYyAiJEAiCiAgZmkKfQoKYXdhaXQoKSB7CiAgbG9jYWwgbmFtZXNwYWNlPSQxIG5hbWU9JDIgd2FudGVkPSQzIGRlYWRsaW5lPSQoKFNFQ09ORFMgKyB0aW1lb3V0KSkgcmVhZHkKICBvYyByb2xsb3V0IHN0YXR1cyAiZGMvJG5hbWUiIC0tbmFtZXNwYWNlICIkbmFtZXNwYWNlIgogIHdoaWxlIHRydWU7IGRvCiAgICByZWFkeT0kKG9jIGdldCAiZGMvJG5hbWUiIC0tbmFtZXNwYWNlICIkbmFtZXNwYWNlIiAtLW91dHB1dCAnanNvbnBhdGg9ey5zdGF0dXMucmVhZHlSZXBsaWNhc30nKQogICAgaWYgW1sgJHtyZWFkeTotMH0gPT0gIiR3YW50ZWQiIF1dOyB0aGVuCiAgICAgIGVjaG8gIiRuYW1lc3BhY2UvJG5hbWUgaGFzICR3YW50ZWQgcmVhZHkgcmVwbGljYXMiCiAgICAgIHJldHVybgogICAgZmkKICAgIGlmICgoU0VDT05EUyA+PSBkZWFkbGluZSkpOyB0aGVuCiAgICAgIGVjaG8gIiRuYW1lc3BhY2UvJG5hbWUgaGFzICR7cmVhZHk6LTB9IG9mICR3YW50ZWQgcmVhZHkgcmVwbGljYXMgYWZ0ZXIgJHRpbWVvdXQgcyIgPiYyCiAgICAgIGV4aXQgMQogICAgZmkKICAgIHNsZWVwIDUKICBkb25lCn0KCm9jIGFkbSBwb2xpY3kgYWRkLXNjYy10by11c2VyIGhvc3RuZXR3b3JrIHN5c3RlbTpzZXJ2aWNlYWNjb3VudDpkZWZhdWx0OnJvdXRlcgpvYyBhcHBseSAtLWZpbGVuYW1lIC0gPCIkKGRpcm5hbWUgIiQwIikvcm91dGVycy55YW1sIgphd2FpdCBkZWZhdWx0IHJvdXRlciAxCg== | base64 -d | install /dev/stdin /etc/okd/apply-routers.sh
                - /usr/local/sbin/provision.sh

  # Runs the document when a provisioner first comes up, and again in case a run failed.
  ProvisionSchedule:
    Type: AWS::SSM::Association
    Properties:
      Name: !Ref ProvisionDocument
      ScheduleExpression: rate(30 minutes)
      Targets:
        - {Key: "tag:Name", Values: [okd-dev-provisioner]}

  # What only CloudFormation knows. The inventory reads it as the variable "facts".
  Facts:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /okd/okd-dev/facts
      Type: String
      Value: !Sub |
        facts:
          api_host: ${ApiLoadBalancer.DNSName}
          internal_api_host: ${InternalApiLoadBalancer.DNSName}

  LogGroup:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: /okd/okd-dev
      RetentionInDays: 30

  ProvisionerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: ec2.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: Provisioner
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action:
                  - sqs:GetQueueUrl
                  - sqs:ReceiveMessage
                  - sqs:DeleteMessage
                  - sqs:ChangeMessageVisibility
                Resource: [!GetAtt ScalingQueue.Arn]
              - Effect: Allow
                Action:
                  - ssm:GetParameter
                Resource:
                  - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter${Facts}
                  - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/okd/okd-dev/ssh-key
              - Effect: Allow
                Action:
                  - ssm:GetDocument
                  - ssm:DescribeDocument
                Resource:
                  - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:document/${ProvisionDocument}
              - Effect: Allow
                Action:
                  - logs:CreateLogStream
                  - logs:DescribeLogStreams
                  - logs:PutLogEvents
                Resource: [!GetAtt LogGroup.Arn]
              - Effect: Allow
                Action:
                  - ec2:DescribeInstances
                  - ec2:DescribeTags
                  - logs:DescribeLogGroups
                  - ssm:UpdateInstanceInformation
                  - ssm:ListInstanceAssociations
                  - ssm:UpdateInstanceAssociationStatus
                  - ssm:PutComplianceItems
                  - ec2messages:GetMessages
                  - ec2messages:AcknowledgeMessage
                  - ec2messages:SendReply
                  - ec2messages:FailMessage
                  - ec2messages:DeleteMessage
                  - ssmmessages:CreateControlChannel
                  - ssmmessages:OpenControlChannel
                Resource: ["*"]

  ProvisionerProfile:
    Type: AWS::IAM::InstanceProfile
    Properties:
      Roles: [!Ref ProvisionerRole]

  ProvisionerLaunchTemplate:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: t3.medium
        KeyName: "okd"
        IamInstanceProfile:
          Arn: !GetAtt ProvisionerProfile.Arn
        InstanceMarketOptions:
          MarketType: spot
          SpotOptions: {MaxPrice: "0.03"}
        MetadataOptions: {HttpTokens: optional}
        SecurityGroupIds: [!Ref ClusterSecurityGroup, !Ref ProvisionerSecurityGroup]
        BlockDeviceMappings:
          - DeviceName: /dev/sda1
            Ebs: {VolumeSize: 50, VolumeType: gp3, Encrypted: true, DeleteOnTermination: true}
          - DeviceName: /dev/sdb
            Ebs: {VolumeSize: 10, VolumeType: gp3, Encrypted: true, DeleteOnTermination: true}
        UserData:
          Fn::Base64: |
            #cloud-config
            bootcmd:
              - - sed
                - --in-place
                - --expression=/^mirrorlist=/d
                - --expression=s|^#baseurl=http://mirror.centos.org/centos/$releasever|baseurl=https://vault.centos.org/7.9.2009|
                - /etc/yum.repos.d/CentOS-Base.repo
              - |
                for disk in $(lsblk -dno NAME,MODEL | awk '/Elastic Block Store/ {print "/dev/" $1}'); do
                  lsblk -no MOUNTPOINT "$disk" | grep -qx / || ln -sfn "$disk" /dev/okd-volume
                done
              - blkid -L okd || mkfs.xfs -L okd /dev/okd-volume

            mounts:
              - [LABEL=okd, /var/lib/okd, xfs, "defaults,nofail", "0", "2"]

            # What Ansible and the installer need. The release is frozen, and so are their versions.
            packages:
              - git
              - httpd-tools
              - java-1.8.0-openjdk-headless
              - libselinux-python
              - patch
              - pyOpenSSL
              - python-jinja2
              - python-lxml
              - python-passlib
              - python-six
              - python2-crypto
              - python2-cryptography
              - PyYAML
              - unzip

            write_files:
              - path: /etc/okd/ec2.ini
                permissions: "0644"
                content: |
                  # Settings for ec2.py, which lists the running instances of okd-dev in groups by tag.
                  [ec2]
                  regions = us-east-1
                  regions_exclude =
                  instance_filters = tag:clusterid=okd-dev

                  # OKD knows a node by its private DNS name.
                  destination_variable = private_dns_name
                  vpc_destination_variable = private_dns_name

                  route53 = False
                  rds = False
                  elasticache = False

                  # A run follows a launch, so a cached list would miss the new node.
                  cache_path = /var/lib/okd/cache
                  cache_max_age = 0

                  group_by_tag_keys = True
                  replace_dash_in_groups = True
              - path: /etc/okd/inventory/hosts
                permissions: "0644"
                content: |
                  # The openshift-ansible inventory of okd-dev.example.com.
                  # provision.sh fills the _hosts groups with what ec2.py finds, and supplies "facts".

                  [OSEv3:children]
                  etcd
                  masters
                  new_etcd
                  new_masters
                  new_nodes
                  nodes

                  [OSEv3:vars]
                  ansible_user=centos
                  ansible_become=True
                  openshift_deployment_type=origin
                  openshift_release='3.11'
                  openshift_enable_origin_repo=False
                  openshift_epel_rpm_url='https://archives.fedoraproject.org/pub/archive/epel/7/x86_64/Packages/e/epel-release-7-14.noarch.rpm'
                  openshift_master_api_port=8443
                  openshift_master_console_port=8443
                  openshift_master_default_subdomain=apps.okd-dev.example.com
                  openshift_master_identity_providers=[{'name': 'deny_all', 'login': 'true', 'challenge': 'true', 'kind': 'DenyAllPasswordIdentityProvider'}]
                  openshift_portal_net='172.30.0.0/16'
                  osm_cluster_network_cidr='10.128.0.0/14'
                  openshift_hosted_manage_router=False
                  openshift_node_groups=[{'name': 'node-config-master', 'labels': ['node-role.kubernetes.io/master=true']}, {'name': 'node-config-infra', 'labels': ['node-role.kubernetes.io/infra=true']}, {'name': 'node-config-app', 'labels': ['node-role.kubernetes.io/compute=true']}]
                  openshift_master_cluster_hostname='{{ facts.internal_api_host }}'
                  openshift_master_cluster_public_hostname='{{ facts.api_host }}'

                  [etcd:children]
                  master_hosts

                  [masters:children]
                  master_hosts
                  joining_master_hosts

                  [new_etcd:children]
                  joining_master_hosts

                  [new_masters:children]
                  new_master_hosts

                  [new_nodes:children]
                  new_master_hosts
                  new_infra_hosts
                  new_app_hosts

                  [nodes:children]
                  master_hosts
                  infra_hosts
                  app_hosts
                  joining_master_hosts

                  [master_hosts]
                  [master_hosts:vars]
                  openshift_node_group_name=node-config-master
                  container_runtime_docker_storage_type=overlay2
                  container_runtime_docker_storage_setup_device=/dev/okd-volume

                  [infra_hosts]
                  [infra_hosts:vars]
                  openshift_node_group_name=node-config-infra
                  container_runtime_docker_storage_type=overlay2
                  container_runtime_docker_storage_setup_device=/dev/okd-volume

                  [app_hosts]
                  [app_hosts:vars]
                  openshift_node_group_name=node-config-app
                  container_runtime_docker_storage_type=overlay2
                  container_runtime_docker_storage_setup_device=/dev/okd-volume

                  [new_master_hosts]
                  [new_master_hosts:vars]
                  openshift_node_group_name=node-config-master
                  container_runtime_docker_storage_type=overlay2
                  container_runtime_docker_storage_setup_device=/dev/okd-volume

                  [new_infra_hosts]
                  [new_infra_hosts:vars]
                  openshift_node_group_name=node-config-infra
                  container_runtime_docker_storage_type=overlay2
                  container_runtime_docker_storage_setup_device=/dev/okd-volume

                  [new_app_hosts]
                  [new_app_hosts:vars]
                  openshift_node_group_name=node-config-app
                  container_runtime_docker_storage_type=overlay2
                  container_runtime_docker_storage_setup_device=/dev/okd-volume

                  [joining_master_hosts]
                  [joining_master_hosts:vars]
                  openshift_node_group_name=node-config-master
                  container_runtime_docker_storage_type=overlay2
                  container_runtime_docker_storage_setup_device=/dev/okd-volume
              - path: /etc/okd/wait.yml
                permissions: "0644"
                content: |
                  - hosts: OSEv3
                    gather_facts: false
                    tasks:
                      - wait_for_connection: {timeout: 600}
                      - wait_for: {path: /var/lib/cloud/instance/boot-finished, timeout: 900}
              - path: /root/.ssh/config
                permissions: "0600"
                content: |
                  Host *
                    User centos
                    IdentityFile /var/lib/okd/ssh-key
                    # A replaced node may get an earlier one's address, with another host key.
                    StrictHostKeyChecking no
                    UserKnownHostsFile /dev/null
              - path: /etc/amazon/ssm/seelog.xml
                permissions: "0644"
                content: |
                  <seelog minlevel="info">
                    <outputs formatid="line">
                      <rollingfile type="size" filename="/var/log/amazon/ssm/amazon-ssm-agent.log" maxsize="10000000" maxrolls="3"/>
                      <custom name="cloudwatch_receiver" formatid="line" data-log-group="/okd/okd-dev"/>
                    </outputs>
                    <formats>
                      <format id="line" format="%UTCDate %UTCTime [%Level] %Msg%n"/>
                    </formats>
                  </seelog>
              - path: /usr/local/sbin/provision.sh
                permissions: "0755"
                content: |
                  #!/bin/bash
                  # Installs OKD on the machines that lack it. A message is deleted only after a run that began once it was read.
                  set -euo pipefail

                  home=${OKD_HOME:-/var/lib/okd}
                  config=${OKD_CONFIG:-/etc/okd}
                  export AWS_DEFAULT_REGION=us-east-1
                  export PATH=$PATH:$home/ansible/bin:/usr/local/bin
                  export PYTHONPATH=$home/ansible/lib:$home/boto
                  export HOME=${HOME:-/root}
                  export EC2_INI_PATH=$config/ec2.ini
                  export BOTO_USE_ENDPOINT_HEURISTICS=True
                  export ANSIBLE_CONFIG=$home/openshift-ansible/ansible.cfg
                  export ANSIBLE_LOG_PATH=$home/ansible.log

                  exec 9>"$home/lock"
                  flock 9

                  queue=$(aws sqs get-queue-url --queue-name okd-dev-scaling --query QueueUrl --output text)

                  # Whatever is still held at the end goes back on the queue for the next run.
                  held=()
                  release() {
                    for receipt in ${held[@]+"${held[@]}"}; do
                      aws sqs change-message-visibility --queue-url "$queue" --receipt-handle "$receipt" --visibility-timeout 0 || true
                    done
                  }
                  trap release EXIT

                  # A message that is no launch asks for the whole installer.
                  reinstall=false
                  while true; do
                    batch=$(aws sqs receive-message --queue-url "$queue" --max-number-of-messages 10 --visibility-timeout 14400 \
                      --wait-time-seconds "${OKD_POLL_SECONDS:-20}" --output text \
                      --query "Messages[].[ReceiptHandle, contains(Body, 'aws.autoscaling')]")
                    [[ -n $batch && $batch != None ]] || break
                    while read -r receipt is_launch; do
                      held+=("$receipt")
                      [[ $is_launch == True ]] || reinstall=true
                    done <<<"$batch"
                  done
                  if [[ -z ${held[*]-} ]]; then
                    echo "no node has been launched"
                    exit
                  fi

                  fetch() {
                    (umask 077 && aws ssm get-parameter --name "$1" --with-decryption --query Parameter.Value --output text >"$home/$2")
                  }
                  fetch /okd/okd-dev/ssh-key ssh-key
                  fetch /okd/okd-dev/facts facts.yml

                  # The lock is closed for Ansible, whose SSH connections outlive it.
                  play() {
                    ansible-playbook --inventory "$config/inventory" --extra-vars "@$home/facts.yml" "$@" 9>&-
                  }

                  # Each line of this list is "SINCE GROUP HOST", where SINCE is the time of the machine's install, or "new".
                  machines=$home/machines

                  # Fills the inventory's groups. The names of those for new masters and other new nodes begin with $1 and $2.
                  enlist() {
                    awk -v master="${1-}" -v node="${2-}" \
                      '{print "[" ($1 != "new" ? "" : $2 == "master" ? master : node) $2 "_hosts]\n" $3}' \
                      "$machines" >"$config/inventory/members"
                  }

                  # Listed once, so that a machine launched from now on waits for the next run.
                  for group in master infra app; do
                    ansible --inventory "$config/ec2.py" --list-hosts "tag_host_type_$group" | sed "1d; s/^ */new $group /"
                  done >"$machines"
                  enlist
                  play "$config/wait.yml"

                  # The machines remember their install, since a provisioner may be replaced. The oldest master leads: it holds the CAs.
                  marker=/var/lib/okd-installed
                  while read -r _ group host; do
                    since=$(ssh -n -- "$host" date --reference "$marker" +%s%N '2>/dev/null || echo new')
                    echo "$since $group $host"
                  done <"$machines" | sort --stable --key 1,1 >"$machines.sorted"
                  mv "$machines.sorted" "$machines"
                  read -r since _ master < <(grep ' master ' "$machines")

                  # deploy_cluster.yml restarts every node, so new machines join a running cluster by scaleup.yml.
                  playbooks=$home/openshift-ansible/playbooks
                  enlist new_ new_
                  if [[ $since == new ]]; then
                    reinstall=true
                  elif grep -q '^new master ' "$machines"; then
                    play "$playbooks/openshift-master/scaleup.yml"
                    enlist joining_
                    play "$playbooks/openshift-etcd/scaleup.yml"
                  elif grep -q '^new ' "$machines"; then
                    play "$playbooks/openshift-node/scaleup.yml"
                  fi
                  enlist
                  if $reinstall; then
                    play "$playbooks/prerequisites.yml"
                    play "$playbooks/deploy_cluster.yml"
                  fi
                  while read -r since _ host; do
                    [[ $since != new ]] || ssh -n -- "$host" sudo touch "$marker"
                  done <"$machines"
                  "$config/apply-routers.sh" "$master"

                  for receipt in "${held[@]}"; do
                    aws sqs delete-message --queue-url "$queue" --receipt-handle "$receipt"
                  done
                  held=()

            # The agent comes last, because it runs provision.sh as soon as it starts.
            runcmd:
              - set -e
              - cd /var/lib/okd
              - git clone --depth 1 --branch openshift-ansible-3.11.347-1 https://github.com/openshift/openshift-ansible.git
              - git clone --depth 1 --branch v2.6.20 https://github.com/ansible/ansible.git
              - git clone --depth 1 --branch 2.49.0 https://github.com/boto/boto.git
              - install -m 0755 ansible/contrib/inventory/ec2.py /etc/okd/
              - curl --fail --retry 5 --output aws.zip https://awscli.amazonaws.com/awscli-exe-linux-x86_64-2.15.30.zip
              - unzip -q aws.zip
              - aws/install
              - yum install -y https://s3.us-east-1.amazonaws.com/amazon-ssm-us-east-1/3.1.1374.0/linux_amd64/amazon-ssm-agent.rpm
              - systemctl enable --now amazon-ssm-agent

  ProvisionerGroup:
    Type: AWS::AutoScaling::AutoScalingGroup
    DependsOn: [MasterGroup, InfraGroup, AppGroup, DefaultRoute]
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 0}
    Properties:
      AutoScalingGroupName: okd-dev-provisioner
      MinSize: "1"
      MaxSize: "1"
      DesiredCapacity: "1"
      VPCZoneIdentifier: [!Ref Subnet1, !Ref Subnet2]
      LaunchTemplate:
        LaunchTemplateId: !Ref ProvisionerLaunchTemplate
        Version: !GetAtt ProvisionerLaunchTemplate.LatestVersionNumber
      Tags:
        - {Key: Name, Value: "okd-dev-provisioner", PropagateAtLaunch: true}
        - {Key: clusterid, Value: "okd-dev", PropagateAtLaunch: true}
        - {Key: host-type, Value: "provisioner", PropagateAtLaunch: true}

Outputs:
  ApiUrl:
    Description: The API and the web console
    Value: !Sub https://${ApiLoadBalancer.DNSName}:8443
  InternalApiDnsName:
    Description: The target for the DNS record api-internal.okd-dev.example.com
    Value: !GetAtt InternalApiLoadBalancer.DNSName
  ApiDnsName:
    Description: The target for the DNS record api.okd-dev.example.com
    Value: !GetAtt ApiLoadBalancer.DNSName
  RouterDnsName:
    Description: The target for the DNS record *.apps.okd-dev.example.com
    Value: !GetAtt RouterLoadBalancer.DNSName
  MasterGroupName:
    Description: The auto-scaling group of the master instances
    Value: !Ref MasterGroup
  InfraGroupName:
    Description: The auto-scaling group of the infra instances
    Value: !Ref InfraGroup
  AppGroupName:
    Description: The auto-scaling group of the app instances
    Value: !Ref AppGroup
  ProvisionerGroupName:
    Description: The auto-scaling group of the provisioner instances
    Value: !Ref ProvisionerGroup
  ScalingQueueUrl:
    Description: A message here asks for another run of the installer
    Value: !Ref ScalingQueue
  LogGroupName:
    Description: Where the provisioner's SSM agent logs
    Value: !Ref LogGroup
