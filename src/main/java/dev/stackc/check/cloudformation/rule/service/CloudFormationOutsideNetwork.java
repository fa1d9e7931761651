package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationOutsideNetwork {
    public static final Rule RULE = Rule.error(
                    "cloudformation/outside-network",
                    "A subnet outside its VPC, or a fixed address outside its subnet.")
            .wrong("stack.yaml", """
            Resources:
              Vpc:
                Type: AWS::EC2::VPC
                Properties:
                  CidrBlock: 10.0.0.0/16
              Nodes:
                Type: AWS::EC2::Subnet
                Properties:
                  VpcId: !Ref Vpc
                  CidrBlock: 10.1.0.0/24
            """)
            .right("stack.yaml", """
            Resources:
              Vpc:
                Type: AWS::EC2::VPC
                Properties:
                  CidrBlock: 10.0.0.0/16
              Nodes:
                Type: AWS::EC2::Subnet
                Properties:
                  VpcId: !Ref Vpc
                  CidrBlock: 10.0.1.0/24
            """);

    private CloudFormationOutsideNetwork() {}
}
