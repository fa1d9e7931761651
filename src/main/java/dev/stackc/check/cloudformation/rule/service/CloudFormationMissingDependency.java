package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationMissingDependency {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/missing-dependency",
                    "A route, or a route propagation, that does not wait for its gateway's attachment. The creation then fails some of the time.")
            .wrong("stack.yaml", """
            Resources:
              Gateway:
                Type: AWS::EC2::InternetGateway
              Attach:
                Type: AWS::EC2::VPCGatewayAttachment
                Properties:
                  VpcId: vpc-12345678
                  InternetGatewayId: !Ref Gateway
              Out:
                Type: AWS::EC2::Route
                Properties:
                  RouteTableId: rtb-12345678
                  DestinationCidrBlock: 0.0.0.0/0
                  GatewayId: !Ref Gateway
            """)
            .right("stack.yaml", """
            Resources:
              Gateway:
                Type: AWS::EC2::InternetGateway
              Attach:
                Type: AWS::EC2::VPCGatewayAttachment
                Properties:
                  VpcId: vpc-12345678
                  InternetGatewayId: !Ref Gateway
              Out:
                Type: AWS::EC2::Route
                DependsOn: Attach
                Properties:
                  RouteTableId: rtb-12345678
                  DestinationCidrBlock: 0.0.0.0/0
                  GatewayId: !Ref Gateway
            """);

    private CloudFormationMissingDependency() {}
}
