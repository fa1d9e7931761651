package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationReversedPorts {
    public static final Rule RULE = Rule.warning("cloudformation/reversed-ports", "A port range that runs backwards.")
            .wrong("stack.yaml", """
            Resources:
              Web:
                Type: AWS::EC2::SecurityGroupIngress
                Properties:
                  GroupId: sg-12345678
                  CidrIp: 10.0.0.0/16
                  IpProtocol: tcp
                  FromPort: 443
                  ToPort: 80
            """)
            .right("stack.yaml", """
            Resources:
              Web:
                Type: AWS::EC2::SecurityGroupIngress
                Properties:
                  GroupId: sg-12345678
                  CidrIp: 10.0.0.0/16
                  IpProtocol: tcp
                  FromPort: 443
                  ToPort: 443
            """);

    private CloudFormationReversedPorts() {}
}
