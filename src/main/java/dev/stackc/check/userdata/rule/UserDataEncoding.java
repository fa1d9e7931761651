package dev.stackc.check.userdata.rule;

import dev.stackc.source.Rule;

public final class UserDataEncoding {
    public static final Rule RULE = Rule.warning("cloudformation/user-data-encoding", "User data that is not base64.")
            .wrong("stack.yaml", """
                    Resources:
                      Web:
                        Type: AWS::EC2::Instance
                        Properties:
                          ImageId: ami-0123456789abcdef0
                          UserData: |
                            #!/bin/sh
                            systemctl start shop
                    """)
            .right("stack.yaml", """
                    Resources:
                      Web:
                        Type: AWS::EC2::Instance
                        Properties:
                          ImageId: ami-0123456789abcdef0
                          UserData: !Base64 |
                            #!/bin/sh
                            systemctl start shop
                    """);

    private UserDataEncoding() {}
}
