package dev.stackc.check.userdata.rule;

import dev.stackc.source.Rule;

public final class UserDataHelperTarget {
    public static final Rule RULE = Rule.warning(
                    "user-data/helper-target",
                    "`cfn-signal` or `cfn-init` for a resource of this stack that does not exist, cannot wait for a"
                            + " signal, or has no `Metadata`.")
            .wrong("stack.yaml", """
                    Resources:
                      Web:
                        Type: AWS::EC2::Instance
                        Properties:
                          ImageId: ami-0123456789abcdef0
                          UserData:
                            Fn::Base64: !Sub |
                              #!/bin/bash
                              cfn-signal -e 0 --stack ${AWS::StackName} --resource WebServer
                    """)
            .right("stack.yaml", """
                    Resources:
                      Web:
                        Type: AWS::EC2::Instance
                        Properties:
                          ImageId: ami-0123456789abcdef0
                          UserData:
                            Fn::Base64: !Sub |
                              #!/bin/bash
                              cfn-signal -e 0 --stack ${AWS::StackName} --resource Web
                    """);

    private UserDataHelperTarget() {}
}
