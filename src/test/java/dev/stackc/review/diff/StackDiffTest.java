package dev.stackc.review.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.check.Kind;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.value.Int;
import dev.stackc.value.Str;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class StackDiffTest {
    private static final String NODE = """
            parameters:
              zone: {type: string, default: a}
              pool: {type: string, default: ''}
            resources:
              vm:
                type: OS::Nova::Server
                properties: {availability_zone: {get_param: zone}, user_data: {get_file: ../boot}}
              member:
                type: OS::Heat::None
                condition: {not: {equals: [{get_param: pool}, '']}}
            """;

    private static StackFiles files(Kind kind, String main, String boot) {
        return StackFiles.of(
                kind,
                "main",
                Map.of(
                        "main", SourceFile.of("main", main),
                        "lib/node.yaml", SourceFile.of("lib/node.yaml", NODE),
                        "boot", SourceFile.of("boot", boot)));
    }

    private static StackFiles heat(String main) {
        return files(Kind.HEAT, main, "one\ntwo\n");
    }

    private static StackFiles aws(String main) {
        return files(Kind.CLOUDFORMATION, main, "");
    }

    private static StackFiles group(int count, String properties) {
        return heat("resources: {g: {type: OS::Heat::ResourceGroup, properties: {count: " + count
                + ", resource_def: {type: lib/node.yaml, properties: {" + properties + "}}}}}");
    }

    private static List<String> changes(StackFiles before, StackFiles after) {
        return described(StackDiff.between(before, after));
    }

    private static List<String> described(StackDiff diff) {
        return diff.changes().stream()
                .map(change -> change.action().label() + " " + change.name()
                        + change.properties().stream()
                                .map(property -> " " + property.pathText() + (property.masked() ? "*" : ""))
                                .collect(Collectors.joining())
                        + (change.loses().isEmpty() ? "" : " " + change.loses()))
                .toList();
    }

    @Test
    void movingToAPropertysNewNameReplacesNothing() {
        String port = "{type: OS::Neutron::Port, properties: {network_id: n}}";
        String stack = "resources: {p: " + port + ", g: {type: OS::Heat::ResourceGroup, properties: {resource_def: "
                + port + "}}}";

        assertThat(changes(heat(stack), heat(stack.replace("network_id", "network"))))
                .containsExactly(
                        "changed p properties.network properties.network_id",
                        "changed g properties.resource_def.properties.network properties.resource_def.properties.network_id");
        assertThat(changes(heat(stack), heat(stack.replace("network_id: n", "network: m"))))
                .contains("replaced p properties.network");
    }

    @Test
    void formattingAndOrderAreNoChange() {
        assertThat(
                        changes(
                                heat(
                                        "resources:\n  a: {type: X::Y, depends_on: [b, c], properties: {p: 1, q: 'x'}}  # note\n  b: {type: X::Y}"),
                                heat(
                                        "resources:\n  b: {type: X::Y, properties: {}}\n  a:\n    properties: {q: x, p: 1}\n    depends_on: [c, b]\n    type: X::Y")))
                .isEmpty();
        assertThat(
                        changes(
                                aws("Resources: {A: {Type: X, Properties: {P: !GetAtt B.Arn}}}"),
                                aws(
                                        "{\"Resources\": {\"A\": {\"Type\": \"X\", \"Properties\": {\"P\": {\"Fn::GetAtt\": [\"B\", \"Arn\"]}}}}}")))
                .isEmpty();
    }

    @Test
    void aTypeIsAChangeThoughPythonCallsTheValuesEqual() {
        assertThat(changes(
                        heat("resources: {a: {properties: {p: 1}}}"), heat("resources: {a: {properties: {p: true}}}")))
                .containsExactly("changed a properties.p");
    }

    @Test
    void anItemPutIntoAListMovesNoOther() {
        assertThat(changes(
                        heat("resources: {a: {properties: {p: [1, 2, 3]}}}"),
                        heat("resources: {a: {properties: {p: [1, 9, 2, 3]}}}")))
                .containsExactly("changed a properties.p[1]");
    }

    @Test
    void aParameterReachesTheMembersOfAGroup() {
        assertThat(changes(group(2, ""), group(2, "zone: b")))
                .containsExactly(
                        "changed g properties.resource_def.properties.zone",
                        "replaced g/vm properties.availability_zone [server]");
        assertThat(changes(group(0, ""), group(0, "zone: b")))
                .containsExactly("changed g properties.resource_def.properties.zone");
        assertThat(changes(group(2, ""), group(2, "pool: p"))).contains("added g/member");
    }

    @Test
    void onlyAShrinkingGroupLosesItsServers() {
        assertThat(changes(group(2, ""), group(3, ""))).containsExactly("changed g properties.count");
        assertThat(changes(group(2, ""), group(1, ""))).containsExactly("changed g properties.count [server]");
        assertThat(changes(group(2, ""), StackFiles.none(Kind.HEAT))).containsExactly("removed g [server]");
        assertThat(changes(StackFiles.none(Kind.HEAT), group(2, ""))).containsExactly("added g");
    }

    @Test
    void userDataIsATextDiff() {
        String main = "resources: {n: {type: lib/node.yaml}}";
        StackDiff diff = StackDiff.between(heat(main), files(Kind.HEAT, main, "one\n2\n"));
        assertThat(described(diff)).containsExactly("replaced n/vm properties.user_data [server]");
        assertThat(diff.changes().get(0).properties().get(0).text()).isEqualTo("@@ -1,2 +1,2 @@\n one\n-two\n+2\n");
    }

    @Test
    void aJoinedScriptIsATextDiffToo() {
        String template = "Resources: {A: {Properties: {UserData: !Join ['', [\"a\\n\", !Ref B, \"\\nLAST\\n\"]]}}}";
        assertThat(StackDiff.between(aws(template), aws(template.replace("LAST", "z")))
                        .changes()
                        .get(0)
                        .properties()
                        .get(0)
                        .text())
                .isEqualTo("@@ -1,3 +1,3 @@\n a\n ${\"Ref\":\"B\"}\n-LAST\n+z\n");
    }

    @Test
    void aServerFollowsItsUpdatePolicies() {
        String server =
                "resources: {s: {type: OS::Nova::Server, properties: {image: i1, flavor: f1, user_data: u1, user_data_update_policy: IGNORE}}}";
        assertThat(changes(heat(server), heat(server.replace("u1", "u2").replace("f1", "f2"))))
                .containsExactly("changed s properties.flavor properties.user_data");
        assertThat(changes(heat(server), heat(server.replace("i1", "i2"))))
                .containsExactly("changed s properties.image [server]");
    }

    @Test
    void aReplacementSpreadsToWhatRefersToIt() {
        String template = """
                Resources:
                  Subnet: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Vpc}}
                  Vpc: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
                  Queue: {Type: AWS::SQS::Queue, Properties: {Tags: [{Key: k, Value: !Sub '${Vpc}'}]}}
                """;
        assertThat(changes(aws(template), aws(template.replace("10.0", "10.1"))))
                .containsExactly(
                        "replaced Subnet Properties.VpcId",
                        "replaced Vpc Properties.CidrBlock",
                        "changed Queue Properties.Tags[0].Value");
    }

    @Test
    void noValueReplacesNothing() {
        assertThat(changes(
                        aws("Resources: {A: {Type: AWS::S3::Bucket}}"),
                        aws("Resources: {A: {Type: AWS::S3::Bucket, Properties: {BucketName: !Ref AWS::NoValue}}}")))
                .containsExactly("changed A Properties.BucketName");
    }

    @Test
    void whatIsRetainedIsNotLost() {
        String template = "Resources: {A: {Type: AWS::S3::Bucket}, B: {Type: AWS::S3::Bucket, DeletionPolicy: Retain}}";
        assertThat(changes(aws(template), aws("Resources: {}"))).containsExactly("removed A [bucket]", "removed B");
    }

    @Test
    void aGivenParameterDecidesConditionsAndNames() {
        StackFiles stack = aws("""
                Parameters: {Stage: {Type: String, Default: dev}}
                Conditions: {Live: !Equals [!Ref Stage, live]}
                Resources:
                  Logs: {Type: AWS::S3::Bucket, Properties: {BucketName: !Sub 'logs-${Stage}'}}
                  Alarm: {Type: AWS::SNS::Topic, Condition: Live}
                """);
        assertThat(changes(stack, stack.withParameters(Map.of("Stage", Str.of("live")))))
                .containsExactly(
                        "replaced Logs Properties.BucketName.Fn::Sub [bucket]", "added Alarm", "changed Stage value");
    }

    @Test
    void aNumberThatComesBackAsAStringIsNoChange() {
        StackFiles stack = heat("parameters: {n: {type: number}}\nresources: {a: {properties: {p: {get_param: n}}}}");
        assertThat(changes(
                        stack.withParameters(Map.of("n", Str.of("3"))), stack.withParameters(Map.of("n", Int.of(3)))))
                .isEmpty();
    }

    @Test
    void otherSectionsAndResourcesThatAreNotCreatedShow() {
        String template =
                "description: V\noutputs: {o: {value: V}}\nresources: {a: {condition: false, properties: {p: V}}}";
        assertThat(changes(heat(template), heat(template.replace("V", "W"))))
                .containsExactly("changed a properties.p", "changed  ", "changed o value");
    }

    @Test
    void hiddenParametersNeverShow() {
        String template =
                "parameters: {pw: {type: string, hidden: true, default: hunter2}}\nresources: {a: {properties: {p: {get_param: pw}}}}";
        assertThat(changes(heat(template), heat(template.replace("hunter2", "other"))))
                .containsExactly("changed a properties.p*", "changed pw default*");
        assertThat(changes(heat("resources: {a: {properties: {p: hunter2}}}"), heat(template)))
                .containsExactly("changed a properties.p*", "added pw");
    }

    @Test
    void masksWhereTheRealRenderDiffersFromTheStandIns() {
        String template = "resources: {a: {properties: {key: K, size: 1}}}";
        StackFiles real = heat(template.replace("K", "bmV3").replace("1", "2"));
        StackDiff diff = StackDiff.between(heat(template.replace("K", "b2xk")), real)
                .maskedWhere(StackDiff.between(heat(template.replace("1", "2")), real));
        assertThat(described(diff)).containsExactly("changed a properties.key* properties.size");
        assertThat(diff.changes().get(0).properties().get(0).shownText()).isEmpty();
    }

    @Test
    void takesReplacementsFromTheCloud() {
        String template = "resources: {a: {type: OS::Cinder::Volume, properties: {name: N}}}";
        Span place = SourceFile.of("main", "").firstLine();
        StackDiff diff = StackDiff.between(heat(template), heat(template.replace("N}", "M}")))
                .withReplacement("a", "OS::Cinder::Volume", true, place)
                .withReplacement("b", "OS::Nova::Server", false, place);
        assertThat(described(diff))
                .containsExactly("replaced a properties.name [volume]", "may be replaced b [server]");
    }

    @Test
    void cyclesEnd() {
        String template = """
                conditions: {c: {not: c}}
                resources:
                  me: {type: main, condition: c, properties: {p: {get_resource: me}, q: V}}
                """;
        assertThat(changes(heat(template), heat(template.replace("V", "W"))))
                .containsExactly("changed me properties.q");
    }
}
