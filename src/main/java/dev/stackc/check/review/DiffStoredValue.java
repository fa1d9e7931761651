package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class DiffStoredValue {
    public static final Rule RULE = Rule.warning(
                    "diff/stored-value",
                    "A property that forces replacement and takes its value from Parameter Store. Each update reads the value anew, so it may replace the resource though nothing here changed.")
            .wrong("new.yaml", """
            Parameters:
              Image: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /image}
            Resources:
              Web:
                Type: AWS::EC2::Instance
                Properties: {ImageId: !Ref Image, Monitoring: true}
            """)
            .wrong("old.yaml", """
            Parameters:
              Image: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /image}
            Resources:
              Web:
                Type: AWS::EC2::Instance
                Properties: {ImageId: !Ref Image, Monitoring: false}
            """)
            .right("new.yaml", """
            Parameters:
              Image: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /image}
            Resources:
              Web:
                Type: AWS::EC2::Instance
                Properties: {ImageId: ami-0123456789abcdef0, Monitoring: true}
            """)
            .shownBy("diff old.yaml new.yaml");

    private DiffStoredValue() {}
}
