package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.notContaining;
import static com.github.tomakehurst.wiremock.client.WireMock.okXml;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Fault;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class CloudFormationTest extends AwsStub {
    @Test
    void aCreateCarriesTheBytesItsCapabilitiesAndAToken() {
        String role = """
                  Role:
                    Type: AWS::IAM::Role
                    Properties: {RoleName: !Ref Name, AssumeRolePolicyDocument: {Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: ec2.amazonaws.com}}]}, Description: !Join ["", !Ref Zones]}
                Parameters: {Name: {Type: String}, Zones: {Type: CommaDelimitedList}}
                """;
        project("{name: web, account: 012345678901, parameters: {Name: true, Zones: [a, b]}}")
                .with("web.j2", QUEUE + role);
        assertThat(succeeds(run("deploy web --yes")).out())
                .contains("account 012345678901, region eu-west-1", "capabilities: CAPABILITY_NAMED_IAM");
        assertThat(sent("CreateStack").get(0))
                .containsEntry("TemplateBody", QUEUE.replace("{{ delay | default(1) }}", "1") + role)
                .containsEntry("Capabilities.member.1", "CAPABILITY_NAMED_IAM")
                .containsEntry("Parameters.member.1.ParameterValue", "true")
                .containsEntry("Parameters.member.2.ParameterValue", "a,b")
                .containsEntry("Tags.member.1.Value", "web")
                .containsKey("ClientRequestToken");
    }

    @Test
    void anEmptyChangeSetIsNoChangesAndIsRemoved() {
        describes(stack("CREATE_COMPLETE"));
        answers("DescribeChangeSet", EMPTY);
        assertThat(succeeds(run("deploy web --yes")).out()).endsWith("no changes\n");
        assertThat(sent("ExecuteChangeSet")).isEmpty();
        assertThat(sent("DeleteChangeSet").get(0).get("ChangeSetName"))
                .isEqualTo(sent("CreateChangeSet").get(0).get("ChangeSetName"));

        server.stubFor(
                action("UpdateStack").willReturn(error(400, "ValidationError", "No updates are to be performed.")));
        assertThat(succeeds(run("deploy web --yes --force")).err()).contains("nothing to update");
    }

    @Test
    void aChangeSetIsRemovedHoweverTheCommandEnds() {
        describes(stack("CREATE_COMPLETE"));
        answers("DescribeChangeSet", change("Queue", ""));
        succeeds(run("plan web -e delay=2"));
        fails(answering("n\n", "deploy web -e delay=2"), 1, "deploy/declined");
        fails(run("deploy web -e delay=2"), 2, "pass --yes");
        answers("DescribeChangeSet", "<Status>FAILED</Status><StatusReason>[/Resources/Queue] is wrong</StatusReason>");
        fails(run("deploy web --yes"), 1, "refused the change set", "web.j2:3:3");
        assertThat(sent("DeleteChangeSet")).hasSize(4);
        assertThat(sent("ExecuteChangeSet")).isEmpty();
    }

    @Test
    void thePlanHasEveryPageOfTheChangeSet() {
        describes(stack("CREATE_COMPLETE"));
        inTurn(
                () -> action("DescribeChangeSet"),
                result("DescribeChangeSet", "<Status>CREATE_PENDING</Status>"),
                result("DescribeChangeSet", change("Other", "") + "<NextToken>n</NextToken>"),
                result("DescribeChangeSet", change("Queue", "<Replacement>True</Replacement>")));
        assertThat(succeeds(run("plan web -e delay=2")).out())
                .contains("! Queue (AWS::SQS::Queue): replaced", "DelaySeconds: 1 -> 2", "~ Other");
    }

    @Test
    void aChangeSetWithoutResourceChangesIsStillExecuted() {
        ResponseDefinitionBuilder before = stack("UPDATE_COMPLETE");
        describes(before, before, before, before, stack("UPDATE_IN_PROGRESS"), stack("UPDATE_ROLLBACK_COMPLETE"));
        answers("DescribeChangeSet", "<Status>CREATE_COMPLETE</Status>");
        folder().with("web.j2", QUEUE + "Outputs: {Url: {Value: !Ref Queue}}\n");
        fails(run("deploy web --yes"), 1, "the stack web is UPDATE_ROLLBACK_COMPLETE");
        assertThat(sent("ExecuteChangeSet"))
                .singleElement()
                .satisfies(form -> assertThat(form).containsKey("ClientRequestToken"));
    }

    @Test
    void aFailureIsFoundThroughPagesAndNestedStacks() {
        project("{name: web, bucket: store}")
                .with("web.j2", NESTING)
                .with("inner.yaml", "Resources:\n\n  Bad: {Type: AWS::SQS::Queue}\n");
        describes(missing(), stack("ROLLBACK_COMPLETE"));
        Function<String, ResponseDefinitionBuilder> page = xml -> result("DescribeStackEvents", xml);
        answers(
                "DescribeStackEvents",
                "<NextToken>n</NextToken><StackEvents>"
                        + event(9, "web", "arn:web", "ROLLBACK_COMPLETE", "")
                        + event(6, "Queue", "", "CREATE_FAILED", "Resource creation cancelled") + "</StackEvents>");
        server.stubFor(action("DescribeStackEvents")
                .withFormParam("NextToken", equalTo("n"))
                .willReturn(page.apply("<StackEvents>"
                        + event(5, "Inner", "arn:inner", "CREATE_FAILED", "Embedded stack was not successfully created")
                        + event(2, "Inner", "arn:inner", "CREATE_IN_PROGRESS", "")
                        + event(1, "web", "arn:web", "CREATE_IN_PROGRESS", "") + "</StackEvents>")));
        server.stubFor(action("DescribeStackEvents")
                .withFormParam("StackName", equalTo("arn:inner"))
                .willReturn(page.apply(
                        "<StackEvents>" + event(4, "Bad", "", "CREATE_FAILED", "no quota") + "</StackEvents>")));
        fails(run("deploy web --yes"), 1, "the resource Inner/Bad failed: no quota", "inner.yaml:3:3");
        assertThat(sent("CreateStack").get(0).get("TemplateBody"))
                .containsPattern("TemplateURL: \"http://.*/store/stackc/[0-9a-f]{64}/inner.yaml\"  # kept\n");
    }

    @Test
    void aNestedChangeSetIsReadAndOneThatFailsIsDoneWithout() {
        project("{name: web, bucket: store}")
                .with("web.j2", NESTING)
                .with("inner.yaml", "Resources: {Deep: {Type: AWS::SQS::Queue}}");
        describes(stack("CREATE_COMPLETE"));
        inTurn(
                () -> action("DescribeChangeSet"),
                result("DescribeChangeSet", change("Inner", "<ChangeSetId>arn:nested</ChangeSetId>")),
                result("DescribeChangeSet", change("Deep", "<Replacement>True</Replacement>")),
                result("DescribeChangeSet", "<Status>FAILED</Status><StatusReason>Fn::Select fails</StatusReason>"),
                result("DescribeChangeSet", change("Inner", "")));
        assertThat(succeeds(run("plan web")).out()).contains("! Inner/Deep (AWS::SQS::Queue): may be replaced");
        assertThat(succeeds(run("plan web")).out()).contains("could not work out the nested stacks");
        assertThat(sent("CreateChangeSet"))
                .extracting(form -> form.get("IncludeNestedStacks"))
                .containsExactly("true", "true", null);
        assertThat(sent("DeleteChangeSet")).hasSize(3);
    }

    @Test
    void largeAndNestedTemplatesNeedABucket() {
        folder().with("web.j2", NESTING).with("inner.yaml", "Resources: {Bad: {Type: AWS::SQS::Queue}}");
        fails(run("deploy web --yes"), 1, "a nested template has to go through S3", "bucket:");
        folder().with("web.j2", QUEUE + "# " + "é".repeat(25_600));
        fails(run("deploy web --yes"), 1, "more than 51,200 bytes", "bucket:");
        assertThat(server.getAllServeEvents()).isEmpty();
        project("{name: web, bucket: store}");
        succeeds(run("deploy web --yes"));
        assertThat(sent("CreateStack").get(0)).containsKey("TemplateURL").doesNotContainKey("TemplateBody");
    }

    @Test
    void aRolledBackCreateIsDeletedOnlyWithRecreate() {
        ResponseDefinitionBuilder dead = stack("ROLLBACK_COMPLETE");
        describes(dead, dead, dead, stack("DELETE_COMPLETE"), stack("CREATE_COMPLETE"));
        fails(run("deploy web --yes"), 1, "is ROLLBACK_COMPLETE: its creation failed", "--recreate");
        assertThat(sent("DeleteStack")).isEmpty();
        assertThat(succeeds(run("deploy web --yes --recreate")).out())
                .containsSubsequence("plan: recreate", "DELETE_COMPLETE", "CREATE_COMPLETE");
        assertThat(sent("DeleteStack")).hasSize(1);
    }

    @Test
    void aCreateWhoseAnswerIsLostIsLookedUp() {
        server.stubFor(action("CreateStack").willReturn(aResponse().withFault(Fault.EMPTY_RESPONSE)));
        succeeds(run("deploy web --yes"));
        assertThat(sent("CreateStack")).hasSize(1);
    }

    @Test
    void throttlingAndServerErrorsAreRetried() {
        describes(error(400, "Throttling", "Rate exceeded"), error(503, "ServiceUnavailable", "later"), missing());
        assertThat(succeeds(run("plan web")).out()).contains("plan: create");
        assertThat(sent("CreateChangeSet")).isEmpty();
    }

    @Test
    void faultsGetOneLine() throws IOException {
        server.stubFor(
                action("GetCallerIdentity").willReturn(error(403, "InvalidClientTokenId", "The token is invalid")));
        cannotRun(run("plan web"), "STS refused the credentials: The token is invalid");
        for (int status : List.of(200, 403)) {
            server.stubFor(action("GetCallerIdentity")
                    .willReturn(status(status).withBody("<html>\n<title>Proxy</title><br>\n</html>")));
            cannotRun(run("plan web"), "deploy/unreachable", "an HTML page");
        }
        environment.put("AWS_ENDPOINT_URL", "http://127.0.0.1:" + closedPort());
        cannotRun(run("plan web"), "cannot reach STS: connection refused");
    }

    @Test
    void aNamedProfileWinsOverVariablesAndAccountRefusesOthers() {
        environment.remove("AWS_REGION");
        project("{name: web, profile: prod}")
                .with(".aws/config", "[profile prod]\nregion = us-west-2\n")
                .with(".aws/credentials", "[prod]\naws_access_key_id = prod-key\naws_secret_access_key = testing\n");
        assertThat(succeeds(run("plan web")).out()).contains("region us-west-2");
        server.verify(0, postRequestedFor(anyUrl()).withHeader("Authorization", notContaining("prod-key")));
        project("{name: web, profile: prod, account: '999999999999'}");
        cannotRun(run("deploy web --yes"), "are for the account 012345678901");
        project("{name: web, profile: stage}");
        cannotRun(run("plan web"), "have no profile \"stage\"");
    }

    @Test
    void waitsForRunningInstancesByTag() {
        String instance = "<item><instancesSet><item><instanceId>i-1</instanceId></item></instancesSet></item>";
        Function<String, ResponseDefinitionBuilder> found = items -> okXml("<DescribeInstancesResponse><reservationSet>"
                + items + "</reservationSet></DescribeInstancesResponse>");
        inTurn(() -> action("DescribeInstances"), found.apply(instance), found.apply(instance + instance));
        project("{name: web, wait_for: [{instances: {host-type: master}, count: 2}]}");
        succeeds(run("deploy web --yes"));
        assertThat(sent("DescribeInstances")).hasSize(2);
        assertThat(sent("DescribeInstances").get(0))
                .containsEntry("Filter.1.Value.1", "running")
                .containsEntry("Filter.2.Name", "tag:host-type")
                .containsEntry("Filter.2.Value.1", "master");
    }
}
