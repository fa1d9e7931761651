package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationOverlappingSubnets {
    public static final Rule RULE = Rule.error("cloudformation/overlapping-subnets", "Subnets of one VPC that overlap.")
            .wrong("stack.yaml", """
            Resources:
              Nodes:
                Type: AWS::EC2::Subnet
                Properties:
                  VpcId: vpc-12345678
                  CidrBlock: 10.0.0.0/23
              Data:
                Type: AWS::EC2::Subnet
                Properties:
                  VpcId: vpc-12345678
                  CidrBlock: 10.0.1.0/24
            """)
            .right("stack.yaml", """
            Resources:
              Nodes:
                Type: AWS::EC2::Subnet
                Properties:
                  VpcId: vpc-12345678
                  CidrBlock: 10.0.0.0/23
              Data:
                Type: AWS::EC2::Subnet
                Properties:
                  VpcId: vpc-12345678
                  CidrBlock: 10.0.2.0/24
            """);

    private CloudFormationOverlappingSubnets() {}
}
