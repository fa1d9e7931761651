package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigTooLarge {
    public static final Rule RULE = Rule.error(
                    "cloud-config/too-large",
                    "User data in a resource past EC2's 16,384 bytes, or Nova's 65,535 in base64.")
            .wrong("stackc.yaml", "stacks:\n  s:\n    files: {stack.yaml: stack.yaml.j2}\n")
            .wrong("stack.yaml.j2", """
                    Resources:
                      Web:
                        Type: AWS::EC2::Instance
                        Properties:
                          ImageId: ami-0123456789abcdef0
                          UserData: !Base64 |
                            #cloud-config
                            final_message: {{ 'x' * 17000 }}
                    """)
            .right("stack.yaml.j2", """
                    Resources:
                      Web:
                        Type: AWS::EC2::Instance
                        Properties:
                          ImageId: ami-0123456789abcdef0
                          UserData: !Base64 |
                            #cloud-config
                            final_message: ready
                    """);

    private CloudConfigTooLarge() {}
}
