package dev.stackc.check.cloudformation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is known only where a project says how its stack is deployed. */
class DeploymentValuesTest {
    @TempDir
    Path root;

    private List<String> build(String deploy, String template) {
        return new Folder(root)
                .with(
                        "stackc.yaml",
                        "stacks:\n  web:\n    files: {stack.yaml: stack.yaml}\n    deploy: " + deploy + "\n")
                .with("stack.yaml", template)
                .diagnostics("build");
    }

    @Test
    void aNameIsMeasuredWithTheNameOfItsStack() {
        String template = """
                Resources:
                  Targets:
                    Type: AWS::ElasticLoadBalancingV2::TargetGroup
                    Properties: {TargetType: lambda, Name: !Sub "${AWS::StackName}-blue"}
                """;
        assertThat(build("{name: " + "a".repeat(27) + "}", template)).isEmpty();
        assertThat(build("{name: " + "a".repeat(28) + "}", template))
                .singleElement()
                .asString()
                .startsWith("error cloudformation/property-value stack.yaml:4:");
    }

    @Test
    void aGivenValueCountsOnlyInTheBranchThatIsTaken() {
        String template = """
                Parameters: {Vpc: {Type: String}}
                Conditions: {HasVpc: !Not [!Equals [!Ref Vpc, none]]}
                Resources:
                  Queue: {Type: AWS::SQS::Queue}
                  Table: {Type: AWS::EC2::RouteTable, Condition: HasVpc, Properties: {VpcId: !Ref Vpc}}
                """;
        assertThat(build("{parameters: {Vpc: none}}", template)).isEmpty();
        assertThat(build("{parameters: {Vpc: main}}", template))
                .singleElement()
                .asString()
                .startsWith("error cloudformation/property-value stack.yaml:5:");
    }

    @Test
    void aConditionCanTakeARequiredPropertyAway() {
        String template = """
                Parameters: {Stage: {Type: String}}
                Conditions: {Prod: !Equals [!Ref Stage, prod]}
                Resources:
                  Table: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !If [Prod, vpc-12345678, !Ref AWS::NoValue]}}
                """;
        assertThat(build("{parameters: {Stage: prod}}", template)).isEmpty();
        assertThat(build("{parameters: {Stage: dev}}", template))
                .singleElement()
                .asString()
                .startsWith("error cloudformation/missing-property stack.yaml:4:");
    }

    @Test
    void subnetsAreComparedWithTheirParameters() {
        String template = """
                Parameters: {Range: {Type: String, Default: 10.1.0.0/16}}
                Resources:
                  Vpc: {Type: AWS::EC2::VPC, Properties: {CidrBlock: !Ref Range}}
                  Nodes: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.1.0/24}}
                """;
        assertThat(build("{parameters: {Range: 10.0.0.0/16}}", template)).isEmpty();
        assertThat(build("{name: web}", template))
                .singleElement()
                .asString()
                .startsWith("error cloudformation/outside-network stack.yaml:4:");
    }

    @Test
    void aHiddenValueIsNeverQuoted() {
        assertThat(build("{parameters: {Delay: hunter2}}", """
                Parameters: {Delay: {Type: String, NoEcho: true}}
                Resources: {Queue: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: !Ref Delay, QueueName: !Sub "${Delay}"}}}
                """)).isEmpty();
    }

    @Test
    void aParameterThatOnlyALoopReadsIsUsed() {
        assertThat(build("{name: web}", """
                Transform: AWS::LanguageExtensions
                Parameters:
                  Names: {Type: CommaDelimitedList, Default: "A,B"}
                  Spare: {Type: String, Default: x}
                Resources:
                  Fn::ForEach::Queues: [Id, !Ref Names, {"Queue${Id}": {Type: AWS::SQS::Queue}}]
                """))
                .singleElement()
                .asString()
                .startsWith("warning cloudformation/unused-parameter stack.yaml:4:");
    }
}
