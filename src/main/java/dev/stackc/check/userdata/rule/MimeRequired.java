package dev.stackc.check.userdata.rule;

import dev.stackc.source.Rule;

public final class MimeRequired {
    public static final Rule RULE = Rule.error(
                    "mime/required",
                    "User data that is no MIME archive, in the launch template of a Batch compute environment, or of"
                            + " an EKS node group on EKS's own image.")
            .wrong("stack.yaml", """
                    Resources:
                      Launch:
                        Type: AWS::EC2::LaunchTemplate
                        Properties:
                          LaunchTemplateData:
                            UserData: !Base64 |
                              #!/bin/bash
                              systemctl start shop
                      Nodes:
                        Type: AWS::EKS::Nodegroup
                        Properties:
                          ClusterName: shop
                          NodeRole: arn:aws:iam::111122223333:role/node
                          Subnets: [subnet-0123456789abcdef0]
                          LaunchTemplate: {Id: !Ref Launch}
                    """)
            .right("stack.yaml", """
                    Resources:
                      Launch:
                        Type: AWS::EC2::LaunchTemplate
                        Properties:
                          LaunchTemplateData:
                            UserData: !Base64 |
                              Content-Type: multipart/mixed; boundary=PART
                              MIME-Version: 1.0

                              --PART
                              Content-Type: text/x-shellscript

                              #!/bin/bash
                              systemctl start shop
                              --PART--
                      Nodes:
                        Type: AWS::EKS::Nodegroup
                        Properties:
                          ClusterName: shop
                          NodeRole: arn:aws:iam::111122223333:role/node
                          Subnets: [subnet-0123456789abcdef0]
                          LaunchTemplate: {Id: !Ref Launch}
                    """);

    private MimeRequired() {}
}
