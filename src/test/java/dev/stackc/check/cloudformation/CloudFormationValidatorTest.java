package dev.stackc.check.cloudformation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.source.Placeholder;
import dev.stackc.testing.Folder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CloudFormationValidatorTest {
    private static final String HOST = """
            Conditions: {Ohio: !Equals [!Ref AWS::Region, us-east-2]}
            Resources:
              Host:
                Type: AWS::EC2::Instance
                Condition: Ohio
                Properties:
                  ImageId: ami-12345678
                  UserData:
            """;

    @TempDir
    Path root;

    private List<String> validate(String text, String... options) {
        String[] arguments = Stream.concat(
                        Stream.of("validate", "stack.yaml", "--kind", "cloudformation"), Stream.of(options))
                .toArray(String[]::new);
        return new Folder(root).with("stack.yaml", text).diagnostics(arguments);
    }

    private static String queues(int count, String attributes) {
        StringBuilder text = new StringBuilder("Resources:\n  Q0: {Type: AWS::SQS::Queue}\n");
        for (int i = 1; i < count; i++) {
            text.append("  Q" + i + ": {Type: AWS::SQS::Queue" + attributes.replace("PREVIOUS", "Q" + (i - 1)) + "}\n");
        }
        return text.toString();
    }

    @Test
    void acceptsWhatAwsDocumentsAndCfnLintRefuses() {
        assertThat(validate("""
                Resources:
                  Db:
                    Type: AWS::RDS::DBInstance
                    Metadata:
                      AWS::CloudFormation::Init:
                        config: {commands: {first: {command: [echo, a b]}}}
                    Properties: {Engine: mysql, EngineVersion: "8.0", DBInstanceClass: db.t3.micro}
                """)).isEmpty();
    }

    @Test
    void blamesUserDataAtItsLineOfASubstitution() {
        assertThat(validate(HOST + """
                Fn::Base64: !Sub |
                  #cloud-config
                  package_update: ${AWS::Region}
                  runcmd: [echo $${!HOME}]]
                """.indent(8)))
                .singleElement()
                .asString()
                .startsWith("error yaml/syntax stack.yaml:12:");
    }

    @Test
    void checksEachBranchOfJoinedUserData() {
        assertThat(validate(HOST + """
                Fn::Base64: !Join
                  - "\\n"
                  - - "#cloud-config"
                    - !If
                      - Ohio
                      - "package_update: true"
                      - "package_update: [a]"
                """.indent(8)))
                .singleElement()
                .asString()
                .contains("cloud-config/", "stack.yaml:15:", "package_update");
    }

    @Test
    void takesWhatAwsFillsInAsUnknown() {
        assertThat(validate(HOST + """
                Fn::Base64: !Sub |
                  #cloud-config
                  package_update: ${AWS::Region}
                  package_upgrade: {{resolve:ssm:/upgrade}}
                """.indent(8))).isEmpty();
    }

    @Test
    void decodesLiteralUserData() {
        String encoded = Base64.getEncoder()
                .encodeToString("#cloud-config\npackage_update: [a]\n".getBytes(StandardCharsets.UTF_8));
        assertThat(validate(HOST + encoded.indent(8)))
                .singleElement()
                .asString()
                .contains("stack.yaml:9:", "package_update");
    }

    @Test
    void acceptsADeclaredType() {
        String template =
                "Resources: {A: {Type: Acme::Dns::Zone, Properties: {Any: 1}}}\nOutputs: {B: {Value: !GetAtt A.Id}}";
        assertThat(validate(template)).singleElement().asString().contains("cloudformation/unknown-type");
        assertThat(validate(template, "--known-type", "Acme::*")).isEmpty();
    }

    @Test
    void findsNoFaultWithAStandIn() {
        assertThat(validate("Resources: {Q: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: " + Placeholder.STAND_IN
                        + "}}}"))
                .isEmpty();
    }

    @Test
    void holdsTheQuotaOfResources() {
        assertThat(validate(queues(500, ""))).isEmpty();
        assertThat(validate(queues(501, "")))
                .containsExactly(
                        "error cloudformation/limit stack.yaml:502:3 a template may have 500 resources, but this has 501");
    }

    @Test
    void followsAChainOfAnyLength() {
        assertThat(validate(queues(25_000, ", DependsOn: PREVIOUS")))
                .hasSize(2)
                .allMatch(each -> each.startsWith("error cloudformation/limit"));
    }

    @Test
    void givesUpOnARunawayPattern() {
        assertThat(validate("Parameters: {P: {Type: String, AllowedPattern: '(.*a){30}b', Default: " + "a".repeat(60)
                        + "}}\n" + "Resources: {Q: {Type: AWS::SQS::Queue, Properties: {QueueName: !Ref P}}}"))
                .isEmpty();
    }
}
