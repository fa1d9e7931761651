package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.okXml;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.put;
import static com.github.tomakehurst.wiremock.client.WireMock.status;

import com.github.tomakehurst.wiremock.client.MappingBuilder;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** STS, CloudFormation and S3 on loopback, with a project whose target "web" deploys the stack "web". */
abstract class AwsStub extends CloudStub {
    static final String QUEUE = """
            AWSTemplateFormatVersion: "2010-09-09"
            Resources:
              Queue:
                Type: AWS::SQS::Queue
                Properties: {DelaySeconds: {{ delay | default(1) }} }
            """;
    static final String NESTING = QUEUE + """
              Inner:
                Type: AWS::CloudFormation::Stack
                Properties:
                  TemplateURL: inner.yaml  # kept
            """;
    static final String EMPTY =
            "<Status>FAILED</Status><StatusReason>The submitted information didn't contain changes.</StatusReason>";

    @BeforeEach
    void startCloud() {
        environment.putAll(Map.of(
                "AWS_ENDPOINT_URL", url(),
                "AWS_REGION", "eu-west-1",
                "AWS_ACCESS_KEY_ID", "testing",
                "AWS_SECRET_ACCESS_KEY", "testing"));
        answers("GetCallerIdentity", "<Account>012345678901</Account>");
        answers("CreateStack", "<StackId>arn:web</StackId>");
        answers("GetTemplate", "<TemplateBody>" + QUEUE.replace("{{ delay | default(1) }}", "1") + "</TemplateBody>");
        for (String action : List.of(
                "DescribeStackEvents", "CreateChangeSet", "DeleteChangeSet", "ExecuteChangeSet", "DeleteStack")) {
            answers(action, "");
        }
        server.stubFor(put(anyUrl()).willReturn(ok()));
        describes(missing(), stack("CREATE_COMPLETE"));
        project("{name: web}").with("web.j2", QUEUE);
    }

    static MappingBuilder action(String name) {
        return post("/").withFormParam("Action", equalTo(name));
    }

    static ResponseDefinitionBuilder result(String action, String xml) {
        return okXml("<%1$sResponse><%1$sResult>%2$s</%1$sResult></%1$sResponse>".formatted(action, xml));
    }

    void answers(String action, String xml) {
        server.stubFor(action(action).willReturn(result(action, xml)));
    }

    static ResponseDefinitionBuilder error(int status, String code, String message) {
        return status(status)
                .withBody("<ErrorResponse><Error><Code>%s</Code><Message>%s</Message></Error></ErrorResponse>"
                        .formatted(code, message));
    }

    static ResponseDefinitionBuilder missing() {
        return error(400, "ValidationError", "Stack with id web does not exist");
    }

    static ResponseDefinitionBuilder stack(String status) {
        return stack(status, "");
    }

    static ResponseDefinitionBuilder stack(String status, String more) {
        return result("DescribeStacks", """
                <Stacks><member><StackId>arn:web</StackId><StackName>web</StackName><StackStatus>%s</StackStatus>%s
                <Tags><member><Key>stackc-target</Key><Value>web</Value></member></Tags></member></Stacks>""".formatted(status, more));
    }

    /** The stack is as {@code before} until a request of this action has come, and then goes through the others. */
    void changesAt(String action, ResponseDefinitionBuilder before, ResponseDefinitionBuilder... after) {
        String scenario = UUID.randomUUID().toString();
        server.stubFor(action("DescribeStacks")
                .inScenario(scenario)
                .whenScenarioStateIs("Started")
                .willReturn(before));
        server.stubFor(action(action)
                .inScenario(scenario)
                .whenScenarioStateIs("Started")
                .willSetStateTo("0")
                .willReturn(result(action, "")));
        for (int i = 0; i < after.length; i++) {
            server.stubFor(action("DescribeStacks")
                    .inScenario(scenario)
                    .whenScenarioStateIs("" + i)
                    .willSetStateTo("" + Math.min(i + 1, after.length - 1))
                    .willReturn(after[i]));
        }
    }

    void holds(String template) {
        answers(
                "GetTemplate",
                "<TemplateBody>" + template.replace("{{ delay | default(1) }}", "1") + "</TemplateBody>");
    }

    void storeAnswers(String action, String json) {
        server.stubFor(post("/")
                .withHeader("X-Amz-Target", equalTo("AmazonSSM." + action))
                .willReturn(okJson(json.replace('\'', '"'))));
    }

    void describes(ResponseDefinitionBuilder... answers) {
        inTurn(() -> action("DescribeStacks"), answers);
    }

    static String change(String resource, String details) {
        return """
                <Changes><member><ResourceChange><Action>Modify</Action><LogicalResourceId>%s</LogicalResourceId>
                <ResourceType>AWS::SQS::Queue</ResourceType>%s</ResourceChange></member></Changes>
                <Status>CREATE_COMPLETE</Status>""".formatted(resource, details);
    }

    static String event(int second, String resource, String physical, String status, String reason) {
        return """
                <member><EventId>e%1$d</EventId><Timestamp>2026-01-01T00:00:%1$02dZ</Timestamp>
                <LogicalResourceId>%2$s</LogicalResourceId><PhysicalResourceId>%3$s</PhysicalResourceId>
                <ResourceType>%6$s</ResourceType><ResourceStatus>%4$s</ResourceStatus>
                <ResourceStatusReason>%5$s</ResourceStatusReason></member>""".formatted(
                        second,
                        resource,
                        physical,
                        status,
                        reason,
                        physical.isEmpty() ? "AWS::SQS::Queue" : "AWS::CloudFormation::Stack");
    }

    List<Map<String, String>> sent(String action) {
        return server.findAll(postRequestedFor(anyUrl())).stream()
                .map(request -> Stream.of(request.getBodyAsString().split("&"))
                        .map(pair -> pair.split("=", 2))
                        .collect(Collectors.toMap(
                                pair -> pair[0],
                                pair -> pair.length < 2 ? "" : URLDecoder.decode(pair[1], StandardCharsets.UTF_8))))
                .filter(form -> action.equals(form.get("Action")))
                .toList();
    }
}
