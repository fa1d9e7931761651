package dev.stackc.review.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.check.Kind;
import dev.stackc.check.suite.Platforms;
import dev.stackc.document.Nodes;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.StackSettings;
import dev.stackc.stack.heat.Heat;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StackDiffTest {
    private static final String VERSION = "heat_template_version: 2018-08-31\n";
    private static final String NODE = """
            heat_template_version: 2018-08-31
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

    private static StackInputs files(Kind kind, String main, String boot) {
        Map<String, SourceFile> files = Map.of(
                "main.yaml",
                SourceFile.of("main.yaml", main),
                "lib/node.yaml",
                SourceFile.of("lib/node.yaml", NODE),
                "boot",
                SourceFile.of("boot", boot));
        return StackInputs.of(
                Platforms.of(kind),
                files.get("main.yaml"),
                (from, written) -> files.get(StackFiles.beside(from.name(), written)));
    }

    private static StackInputs heat(String main) {
        return files(Kind.HEAT, VERSION + main, "one\ntwo\n");
    }

    private static StackInputs given(StackInputs stack, String name, Value value) {
        return stack.deployedWith(
                Nodes.mapping(Dict.of(name, value), SourceFile.of("given", "").firstLine())
                        .entries(),
                StackSettings.NONE);
    }

    private static StackInputs aws(String main) {
        return files(Kind.CLOUDFORMATION, main, "");
    }

    private static StackInputs group(int count, String properties) {
        return heat("resources: {g: {type: OS::Heat::ResourceGroup, properties: {count: " + count
                + ", resource_def: {type: lib/node.yaml, properties: {" + properties + "}}}}}");
    }

    private static List<String> changes(StackInputs before, StackInputs after) {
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
                .containsExactlyInAnyOrder(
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
                        heat("resources: {a: {type: OS::Heat::None, properties: {p: 1}}}"),
                        heat("resources: {a: {type: OS::Heat::None, properties: {p: true}}}")))
                .containsExactly("changed a properties.p");
    }

    @Test
    void anItemPutIntoAListMovesNoOther() {
        assertThat(changes(
                        heat("resources: {a: {type: OS::Heat::None, properties: {p: [1, 2, 3]}}}"),
                        heat("resources: {a: {type: OS::Heat::None, properties: {p: [1, 9, 2, 3]}}}")))
                .containsExactly("changed a properties.p[1]");
    }

    @Test
    void aParameterReachesTheMembersOfAGroup() {
        assertThat(changes(group(2, ""), group(2, "zone: b")))
                .containsExactly(
                        "changed g properties.resource_def.properties.zone",
                        "changed g/0 properties.zone",
                        "replaced g/0/vm properties.availability_zone [server]",
                        "changed g/1 properties.zone",
                        "replaced g/1/vm properties.availability_zone [server]");
        assertThat(changes(group(0, ""), group(0, "zone: b")))
                .containsExactly("changed g properties.resource_def.properties.zone");
        assertThat(changes(group(2, ""), group(2, "pool: p"))).contains("added g/0/member", "added g/1/member");
    }

    @Test
    void onlyAShrinkingGroupLosesItsServers() {
        assertThat(changes(group(2, ""), group(3, ""))).containsExactly("changed g properties.count", "added g/2");
        assertThat(changes(group(2, ""), group(1, "")))
                .containsExactly("changed g properties.count", "removed g/1 [server]");
        assertThat(changes(group(2, ""), null)).containsExactly("removed g [server]");
        assertThat(changes(null, group(2, ""))).containsExactly("added g");
    }

    @Test
    void userDataIsATextDiff() {
        String main = "resources: {n: {type: lib/node.yaml}}";
        StackDiff diff = StackDiff.between(heat(main), files(Kind.HEAT, VERSION + main, "one\n2\n"));
        assertThat(described(diff)).containsExactly("replaced n/vm properties.user_data [server]");
        assertThat(diff.changes().get(0).properties().get(0).text()).isEqualTo("@@ -1,2 +1,2 @@\n one\n-two\n+2\n");
    }

    @Test
    void aJoinedScriptIsATextDiffToo() {
        String template =
                "Resources: {A: {Type: AWS::EC2::Instance, Properties: {UserData: !Join ['', [\"a\\n\", !Ref B, \"\\nLAST\\n\"]]}}}";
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
        StackInputs stack = aws("""
                Parameters: {Stage: {Type: String, Default: dev}}
                Conditions: {Live: !Equals [!Ref Stage, live]}
                Resources:
                  Logs: {Type: AWS::S3::Bucket, Properties: {BucketName: !Sub 'logs-${Stage}'}}
                  Alarm: {Type: AWS::SNS::Topic, Condition: Live}
                """);
        assertThat(changes(stack, given(stack, "Stage", Str.of("live"))))
                .containsExactly("replaced Logs Properties.BucketName [bucket]", "added Alarm", "changed Stage value");
    }

    @Test
    void aNumberThatComesBackAsAStringIsNoChange() {
        StackInputs stack = heat(
                "parameters: {n: {type: number}}\nresources: {a: {type: OS::Heat::None, properties: {p: {get_param: n}}}}");
        assertThat(changes(given(stack, "n", Str.of("3")), given(stack, "n", Int.of(3))))
                .isEmpty();
    }

    @Test
    void otherSectionsAndResourcesThatAreNotCreatedShow() {
        String template =
                "description: V\noutputs: {o: {value: V}}\nresources: {a: {type: OS::Heat::None, condition: false, properties: {p: V}}}";
        assertThat(changes(heat(template), heat(template.replace("V", "W"))))
                .containsExactly("changed a properties.p", "changed  ", "changed o value");
    }

    @Test
    void hiddenParametersNeverShow() {
        String template =
                "parameters: {pw: {type: string, hidden: true, default: hunter2}}\nresources: {a: {type: OS::Heat::None, properties: {p: {get_param: pw}}}}";
        assertThat(changes(heat(template), heat(template.replace("hunter2", "other"))))
                .containsExactly("changed a properties.p*", "changed pw default*");
        assertThat(changes(heat("resources: {a: {type: OS::Heat::None, properties: {p: hunter2}}}"), heat(template)))
                .containsExactly("changed a properties.p*", "added pw");
    }

    @Test
    void takesReplacementsFromTheCloud() {
        String template = "resources: {a: {type: OS::Cinder::Volume, properties: {name: N}}}";
        Span place = SourceFile.of("main", "").firstLine();
        StackDiff diff = StackDiff.between(heat(template), heat(template.replace("N}", "M}")))
                .withReplacement("a", "OS::Cinder::Volume", List.of("volume"), true, place)
                .withReplacement("b", "OS::Nova::Server", List.of("server"), false, place);
        assertThat(described(diff))
                .containsExactly("replaced a properties.name [volume]", "may be replaced b [server]");
    }

    @Test
    void cyclesEnd() {
        String template = """
                conditions: {c: {not: c}}
                resources:
                  me: {type: main.yaml, condition: c, properties: {p: {get_resource: me}, q: V}}
                """;
        assertThat(changes(heat(template), heat(template.replace("V", "W"))))
                .containsExactly("may be replaced me properties.q");
    }

    @Test
    void aValueThatOnlyTheCloudKnowsMayReplace() {
        String template =
                "resources: {a: {type: OS::Heat::RandomString, properties: {salt: {yaql: {expression: $.data, data: V}}}}}";
        assertThat(changes(heat(template), heat(template.replace("V}", "W}"))))
                .containsExactly("may be replaced a properties.salt");
    }

    @Test
    void aConditionThatOnlyTheCloudKnowsMayRemove() {
        String template =
                "Conditions: {Here: !Equals [!Ref AWS::Region, R]}\nResources: {A: {Type: AWS::S3::Bucket, Condition: Here}}";
        assertThat(changes(aws(template), aws(template.replace("R]", "S]")))).contains("may be removed A [bucket]");
        assertThat(changes(aws(template), aws(template + "\nDescription: d"))).containsExactly("added ");
    }

    @Test
    void whatIsTooLargeIsNotExpandedAndNeverUnchanged() {
        StackDiff diff = StackDiff.between(group(5_000_000, ""), group(5_000_000, "pool: ''"));
        assertThat(diff.changes().get(0).name()).isEqualTo("g");
        assertThat(diff.changes().get(0).action()).isEqualTo(Change.Action.MAY_BE_REPLACED);
        assertThat(diff.changes().get(0).note()).startsWith("not expanded");
    }

    @Test
    void aTableWhoseKeyChangesItsTypeIsReplacedAndItsFixedNameIsInTheWay() {
        String template = """
         Resources:
           T:
             Type: AWS::DynamoDB::Table
             Properties:
               TableName: orders
               KeySchema: [{AttributeName: id, KeyType: HASH}]
               AttributeDefinitions: [{AttributeName: id, AttributeType: S}]
         """;
        StackDiff diff = StackDiff.between(aws(template), aws(template.replace("Type: S}", "Type: N}")));
        assertThat(described(diff))
                .containsExactly("replaced T Properties.AttributeDefinitions[0].AttributeType [database]");
        assertThat(diff.warnings())
                .extracting(warning -> warning.rule() + " " + warning.span().line())
                .containsExactly("diff/fixed-name 2");
    }

    @Test
    void anExternalResourceIsNeverLost() {
        assertThat(changes(heat("resources: {v: {type: OS::Cinder::Volume, external_id: abc}}"), heat("resources: {}")))
                .containsExactly("removed v");
    }

    @Test
    void aValueOnItsWayToAHiddenParameterIsMasked() {
        Function<String, StackInputs> stack = value -> {
            SourceFile inner = SourceFile.of("inner.yaml", VERSION + "parameters: {pw: {type: string, hidden: true}}");
            SourceFile outer = SourceFile.of(
                    "main",
                    VERSION
                            + "parameters: {x: {type: string}}\nresources: {n: {type: inner.yaml, properties: {pw: {get_param: x}}}}");
            return given(StackInputs.of(new Heat(), outer, (from, written) -> inner), "x", Str.of(value));
        };
        assertThat(changes(stack.apply("hunter2"), stack.apply("hunter3")))
                .containsExactly("changed n properties.pw*", "changed x value*");
    }

    @Test
    void aNewBlockReplacesOnlyWhereItHoldsAValueThatForcesThat() {
        String cluster = "Resources: {A: {Type: AWS::EKS::Cluster, Properties: {RoleArn: r, MORE}}}";
        StackInputs before = aws(cluster.replace("MORE", ""));
        assertThat(changes(before, aws(cluster.replace("MORE", "KubernetesNetworkConfig: {IpFamily: ipv6}"))))
                .containsExactly("replaced A Properties.KubernetesNetworkConfig");
        assertThat(changes(
                        before,
                        aws(cluster.replace(
                                "MORE", "KubernetesNetworkConfig: {ElasticLoadBalancing: {Enabled: true}}"))))
                .containsExactly("changed A Properties.KubernetesNetworkConfig");
    }

    @Test
    void aNewLaunchTemplateReplacesInstancesOnlyUnderAnUpdatePolicy() {
        String group =
                "Resources: {A: {Type: AWS::AutoScaling::AutoScalingGroup, Properties: {LaunchTemplate: {Version: 1}}}}";
        String rolling = group.replace("Properties", "UpdatePolicy: {AutoScalingRollingUpdate: {}}, Properties");
        assertThat(changes(aws(group), aws(group.replace("1", "2"))))
                .containsExactly("changed A Properties.LaunchTemplate.Version");
        assertThat(changes(aws(rolling), aws(rolling.replace("1", "2"))))
                .containsExactly("may be replaced A Properties.LaunchTemplate.Version [server]");
    }

    @Test
    void aDocumentThatTakesNewVersionsStays() {
        String document =
                "Resources: {A: {Type: AWS::SSM::Document, Properties: {UpdateMethod: NewVersion, Content: one}}}";
        assertThat(changes(aws(document), aws(document.replace("one", "two"))))
                .containsExactly("changed A Properties.Content");
    }

    @Test
    void conditionsThatDoubleAtEachLevelEnd() {
        String conditions = IntStream.range(1, 60)
                .mapToObj(n -> "  C" + n + ": !And [!Condition C" + (n - 1) + ", !Condition C" + (n - 1) + "]\n")
                .collect(Collectors.joining());
        String template = "Conditions:\n  C0: !Equals [!Ref AWS::Region, R]\n" + conditions
                + "Resources: {A: {Type: AWS::S3::Bucket, Condition: C59}}";
        assertThat(changes(aws(template), aws(template.replace("R]", "S]")))).contains("may be replaced *");
    }
}
