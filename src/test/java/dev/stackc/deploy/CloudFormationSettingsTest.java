package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.notContaining;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.put;
import static com.github.tomakehurst.wiremock.client.WireMock.putRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Run;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What goes to AWS beside the template, and what it gives back in another form. */
class CloudFormationSettingsTest extends AwsStub {
    private static final String SETTINGS =
            "{name: web, role: 'arn:role', notifications: ['arn:topic'], termination_protection: true, stack_policy: policy.yaml}";
    private static final String POLICY = "{\"Statement\":[{\"Effect\":\"Deny\"}]}";

    @Test
    void aCreateCarriesEverySetting() {
        project(SETTINGS).with("policy.yaml", "Statement: [{Effect: Deny}]");
        succeeds(run("deploy web --yes"));
        assertThat(sent("CreateStack").get(0))
                .containsEntry("RoleARN", "arn:role")
                .containsEntry("NotificationARNs.member.1", "arn:topic")
                .containsEntry("EnableTerminationProtection", "true")
                .containsEntry("StackPolicyBody", POLICY);
    }

    @Test
    void protectionAndPolicyHaveCallsOfTheirOwnAndThenSettle() {
        project(SETTINGS).with("policy.yaml", POLICY);
        String held = "<RoleARN>arn:role</RoleARN><NotificationARNs><member>arn:topic</member></NotificationARNs>";
        describes(stack("CREATE_COMPLETE", held));
        answers("DescribeChangeSet", EMPTY);
        Stream.of("GetStackPolicy", "SetStackPolicy", "UpdateTerminationProtection")
                .forEach(action -> answers(action, ""));
        assertThat(succeeds(run("deploy web --yes")).out())
                .contains("termination_protection: false -> true", "stack_policy");
        assertThat(sent("CreateChangeSet").get(0))
                .containsEntry("RoleARN", "arn:role")
                .containsEntry("NotificationARNs.member.1", "arn:topic");
        assertThat(sent("SetStackPolicy").get(0)).containsEntry("StackPolicyBody", POLICY);
        assertThat(sent("UpdateTerminationProtection")).hasSize(1);
        assertThat(sent("UpdateStack")).isEmpty();

        describes(stack("CREATE_COMPLETE", held + "<EnableTerminationProtection>true</EnableTerminationProtection>"));
        answers("GetStackPolicy", "<StackPolicyBody>" + POLICY + "</StackPolicyBody>");
        succeeds(run("plan web --exit-code"));
    }

    @Test
    void anEmptyListClearsNotificationsAndNoListLeavesThem() {
        describes(stack("CREATE_COMPLETE", "<NotificationARNs><member>arn:topic</member></NotificationARNs>"));
        answers("DescribeChangeSet", EMPTY);
        answers("UpdateStack", "");
        succeeds(run("plan web --exit-code"));
        assertThat(sent("CreateChangeSet").get(0)).doesNotContainKey("NotificationARNs");
        project("{name: web, notifications: []}");
        succeeds(run("deploy web --yes --no-wait"));
        assertThat(sent("UpdateStack").get(0)).containsEntry("NotificationARNs", "");
    }

    @Test
    void aLossThatOnlyTheCloudReportsCountsUnlessItIsRetained() {
        folder().with("stackc.yaml", "version: 2\nname: shop\n" + folder().read("stackc.yaml"));
        describes(stack("CREATE_COMPLETE"));
        answers(
                "DescribeChangeSet",
                change("Old", "<PolicyAction>Delete</PolicyAction>").replace("Modify", "Remove"));
        fails(
                run("deploy web --yes --no-wait"),
                1,
                "deploy/declined",
                "data is at risk in web (Old)",
                "--allow-data-loss");
        assertThat(sent("ExecuteChangeSet")).isEmpty();
        succeeds(run("deploy web --yes --no-wait --allow-data-loss"));
        answers(
                "DescribeChangeSet",
                change("Old", "<PolicyAction>Retain</PolicyAction>").replace("Modify", "Remove"));
        succeeds(run("deploy web --yes --no-wait"));
    }

    @Test
    void questionMarksStandForOurOwnCharacters() {
        folder().with("web.j2", QUEUE + "Description: Größe\n");
        holds(QUEUE + "Description: Gr??e\n");
        describes(stack("CREATE_COMPLETE"));
        succeeds(run("status web --exit-code"));
        holds(QUEUE + "Description: Gr?e\n");
        assertThat(run("status web --exit-code").status()).isOne();
        assertThat(sent("CreateChangeSet")).isEmpty();
    }

    @Test
    void aNewValueInTheParameterStoreIsAChange() {
        String template = QUEUE
                + "Parameters: {Image: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /image}}\nOutputs: {I: {Value: !Ref Image}}\n";
        folder().with("web.j2", template);
        holds(template.replace("<", "&lt;"));
        describes(
                stack(
                        "CREATE_COMPLETE",
                        "<Parameters><member><ParameterKey>Image</ParameterKey><ParameterValue>/image</ParameterValue><ResolvedValue>ami-1</ResolvedValue></member></Parameters>"));
        storeAnswers("GetParameters", "{'Parameters': [{'Name': '/image', 'Type': 'String', 'Value': 'ami-1'}]}");
        succeeds(run("status web --exit-code"));
        storeAnswers("GetParameters", "{'Parameters': [{'Name': '/image', 'Type': 'String', 'Value': 'ami-2'}]}");
        assertThat(run("status web --exit-code").status()).isOne();
    }

    @Test
    void aNoEchoParameterThatIsLeftOutIsNamed() {
        String template = QUEUE + "Parameters: {Key: {Type: String, NoEcho: true, Default: standard}}\n";
        folder().with("web.j2", template);
        holds(template);
        describes(
                stack(
                        "CREATE_COMPLETE",
                        "<Parameters><member><ParameterKey>Key</ParameterKey><ParameterValue>****</ParameterValue></member></Parameters>"));
        answers("DescribeChangeSet", change("Queue", ""));
        assertThat(succeeds(run("plan web")).out())
                .contains("the NoEcho parameter Key is left out, so it returns to its default")
                .doesNotContain("standard");
    }

    @Test
    void aOneShotCanBeSentAsItIs() {
        String template =
                "Resources: {Topic: {Type: AWS::SNS::Topic, Properties: {DisplayName: '{{resolve:ssm:/name}}'}}}\n";
        folder().with("plain.yaml", template);
        succeeds(run("deploy --template plain.yaml --name web --engine copy --yes"));
        assertThat(sent("CreateStack").get(0)).containsEntry("TemplateBody", template);
        answers("DescribeChangeSet", EMPTY);
        assertThat(succeeds(run("plan --template plain.yaml --name web --engine copy"))
                        .out())
                .contains("no plan shows a new value behind {{resolve:ssm:/name}}");
    }

    @Test
    void storedInputsAreReadLiveAndSavedWithoutTheirSecrets() {
        project("{name: web}", "inputs: {delay: {ssm: /delay, file: delay.yaml}, db: {ssm: /db/, file: db.yaml}}")
                .with("web.j2", QUEUE + "Description: {{ db.main.host }} {{ db.key }}\n");
        storeAnswers("GetParameters", "{'Parameters': [{'Name': '/delay', 'Type': 'String', 'Value': '7'}]}");
        storeAnswers(
                "GetParametersByPath",
                "{'Parameters': [{'Name': '/db/main/host', 'Type': 'String', 'Value': 'db1'}, {'Name': '/db/key', 'Type': 'SecureString', 'Value': 'Zebrakiwi'}]}");
        succeeds(run("outputs web --save"));
        assertThat(folder().read("db.yaml")).contains("db1").doesNotContain("Zebrakiwi");
        succeeds(run("build"));
        assertThat(folder().read("out/web/stack.yaml")).contains("DelaySeconds: 7");
        Run deploy = succeeds(run("deploy web --yes"));
        assertThat(deploy.out() + deploy.err()).doesNotContain("Zebrakiwi", "stale");
        assertThat(sent("CreateStack").get(0).get("TemplateBody")).contains("db1 Zebrakiwi");
        server.verify(
                postRequestedFor(anyUrl()).withHeader("Authorization", containing("/eu-west-1/ssm/aws4_request")));

        storeAnswers("GetParameters", "{}");
        storeAnswers("GetParametersByPath", "{}");
        fails(run("plan web"), 1, "no SSM parameter at or below /delay", "stackc.yaml:5");
    }

    @Test
    void theDefaultProfileVariableChoosesTheAccount() {
        environment.keySet().removeIf(name -> name.matches("AWS_(REGION|.*KEY.*)"));
        environment.put("AWS_DEFAULT_PROFILE", "north");
        folder().with(
                        ".aws/config",
                        "[default]\nregion = us-east-1\n[profile north]\nregion = eu-north-1\naws_access_key_id = north-key\naws_secret_access_key = testing\n");
        assertThat(succeeds(run("plan web")).out()).contains("region eu-north-1");
        server.verify(0, postRequestedFor(anyUrl()).withHeader("Authorization", notContaining("north-key")));
    }

    @Test
    void anMfaCodeIsAskedForOnceForAllRegions() {
        folder().with("stackc.yaml", """
                        stacks:
                          web:
                            files: {stack.yaml: web.j2}
                            environments: {eu-west-1: [], us-east-1: []}
                            deploy: {profile: admin, region: "{{ stackc.environment }}"}
                        """).with(".aws/config", """
                        [profile me]
                        aws_access_key_id = my-key
                        aws_secret_access_key = testing
                        [profile admin]
                        source_profile = me
                        role_arn = arn:admin
                        mfa_serial = arn:phone
                        """);
        describes(missing());
        answers(
                "AssumeRole",
                "<Credentials><AccessKeyId>role-key</AccessKeyId><SecretAccessKey>testing</SecretAccessKey><SessionToken>t</SessionToken><Expiration>2999-01-01T00:00:00Z</Expiration></Credentials>");
        fails(run("plan web/eu-west-1"), 2, "deploy/credentials", "needs an MFA code");
        assertThat(succeeds(answering("123456\n", "plan --all")).err()).containsOnlyOnce("MFA code for arn:phone");
        assertThat(sent("AssumeRole"))
                .singleElement()
                .satisfies(form -> assertThat(form)
                        .containsEntry("TokenCode", "123456")
                        .containsEntry("SerialNumber", "arn:phone"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            login_session = arn:never-logged-in                                                       | aws login --profile default
            sso_start_url = never-logged-in;sso_region = eu-west-1;sso_account_id = 1;sso_role_name = r | aws sso login --profile default
            """)
    void aLoginThatIsMissingSaysHowToRenewIt(String lines, String advice) {
        environment.keySet().removeIf(name -> name.contains("KEY"));
        folder().with(".aws/config", "[default]\n" + lines.replace(';', '\n') + "\n");
        Run run = run("plan web");
        fails(run, 2, "deploy/credentials", advice);
        assertThat(run.err()).doesNotContain("class path");
    }

    @Test
    void aBucketInAnotherRegionIsFollowed() {
        project("{name: web, bucket: store}")
                .with("web.j2", NESTING)
                .with("inner.yaml", "Resources: {Deep: {Type: AWS::SQS::Queue}}");
        server.stubFor(put(anyUrl())
                .withHeader("Authorization", notContaining("/us-west-2/s3/"))
                .willReturn(status(301)
                        .withHeader("x-amz-bucket-region", "us-west-2")
                        .withBody("<Error><Code>PermanentRedirect</Code></Error>")));
        succeeds(run("deploy web --yes"));
        server.verify(1, putRequestedFor(anyUrl()).withHeader("Authorization", containing("/us-west-2/s3/")));
    }
}
