package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.delete;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.put;
import static com.github.tomakehurst.wiremock.client.WireMock.putRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathMatching;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Run;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several targets in one run. Each stack of the stub exists from its create to its delete, and outputs its own name as "id". */
class RolloutTest extends HeatStub {
    private static final String STACK = """
            heat_template_version: 2016-10-14
            resources:
              one: {type: OS::Heat::Value, properties: {value: "{{ up.id if up is defined else 'first' }}"}}
            outputs:
              id: {value: {get_resource: one}}
            """;

    @BeforeEach
    void threeTargets() {
        folder().with("web.j2", STACK).with("stackc.yaml", """
                version: 2
                name: shop
                stacks:
                  app: {files: {stack.yaml: web.j2}, inputs: {up: {from: net, file: net.yaml}}, deploy: {}}
                  net: {files: {stack.yaml: web.j2}, deploy: {}}
                  dns: {files: {stack.yaml: web.j2}, deploy: {}}
                  notes: {files: {notes.txt: web.j2}}
                """);
        Stream.of("app", "net", "dns").forEach(name -> comesToBe(name, "CREATE_COMPLETE"));
    }

    private void comesToBe(String name, String status) {
        String path = STACKS + "/" + name + "/id1";
        server.stubFor(get(urlPathMatching(STACKS + "/" + name + "(/id1)?")).willReturn(error(404, "not found")));
        server.stubFor(post(STACKS)
                .withRequestBody(containing("\"stack_name\":\"" + name + "\""))
                .inScenario(name)
                .willSetStateTo("there")
                .willReturn(created()));
        server.stubFor(delete(path).inScenario(name).willSetStateTo("Started").willReturn(status(204)));
        server.stubFor(get(urlPathMatching(STACKS + "/" + name + "(/id1)?"))
                .inScenario(name)
                .whenScenarioStateIs("there")
                .willReturn(okJson("""
                {"stack": {"id": "id1", "stack_name": "%1$s", "stack_status": "%2$s", "tags": ["stackc-target=%1$s", "stackc-project=shop"],
                "outputs": [{"output_key": "id", "output_value": "%1$s-id"}]}}""".formatted(name, status))));
        server.stubFor(get(urlPathMatching(path + "/.+")).willReturn(okJson("{}")));
        server.stubFor(put(urlPathMatching(path + ".*")).willReturn(okJson("{}")));
        holds(
                name,
                "\"one\": {\"type\": \"OS::Heat::Value\", \"properties\": {\"value\": \""
                        + (name.equals("app") ? "net-id" : "first") + "\"}}");
    }

    private void holds(String name, String resources) {
        server.stubFor(get(STACKS + "/" + name + "/id1/template").willReturn(okJson("""
                {"heat_template_version": "2016-10-14", "resources": {%s}, "outputs": {"id": {"value": {"get_resource": "one"}}}}""".formatted(resources))));
    }

    private static List<String> targets(Run run, String field) {
        return Json.list(run.json().toValue(), "targets").stream()
                .map(each -> Json.text(each, "target") + " " + Json.text(each, field))
                .toList();
    }

    @Test
    void oneQuestionCoversAllAndASecondRunChangesNothing() {
        Run first = succeeds(answering("y\n", "deploy --all --jobs 1 --save"));
        assertThat(first.err()).containsOnlyOnce("[y/N]").contains("Create net, app, dns?");
        assertThat(sent()).extracting(body -> Json.text(body, "stack_name")).containsExactly("net", "app", "dns");
        assertThat(Json.text(sent().get(1), "template")).contains("\"net-id\"");
        assertThat(folder().read("net.yaml")).endsWith("id: \"net-id\"\n");
        assertThat(targets(succeeds(run("deploy * --format json")), "action"))
                .containsExactly("net none", "app none", "dns none");
        assertThat(targets(succeeds(run("status --exit-code --format json")), "in_sync"))
                .containsExactly("app True", "net True", "dns True");
        assertThat(targets(succeeds(run("delete net app --yes --format json")), "status"))
                .containsExactly("app DELETE_COMPLETE", "net DELETE_COMPLETE");
        assertThat(succeeds(run("status")).out()).contains("app: not deployed", "dns: CREATE_COMPLETE, in sync");
    }

    @Test
    void aPlaybookIsDeployedWhereItSubmitsAStack() {
        folder().with("play.yml", """
                        - hosts: localhost
                          gather_facts: false
                          tasks:
                            - template: {src: web.j2, dest: /tmp/stack.yaml}
                            - openstack.cloud.stack: {name: app, template: /tmp/stack.yaml}
                              when: up is defined
                        """).with("stackc.yaml", """
                        name: shop
                        stacks:
                          app: {playbook: play.yml, inputs: {up: {from: net}}}
                          net: {files: {stack.yaml: web.j2}, deploy: {}}
                          notes: {playbook: play.yml}
                        """);
        assertThat(targets(succeeds(run("deploy --all --yes --format json")), "status"))
                .containsExactly("net CREATE_COMPLETE", "app CREATE_COMPLETE");
        assertThat(Json.text(sent().get(1), "template")).contains("\"net-id\"");
        assertThat(targets(succeeds(run("delete --all --yes --format json")), "status"))
                .containsExactly("app DELETE_COMPLETE", "net DELETE_COMPLETE");
    }

    @Test
    void aFailureHoldsBackItsDependantsAndNothingElse() {
        comesToBe("net", "CREATE_FAILED");
        Run run = run("deploy --all --yes --format json");
        assertThat(run.status()).isOne();
        assertThat(targets(run, "action")).containsExactly("net create", "app skipped", "dns create");
        assertThat(targets(run, "status")).containsExactly("net CREATE_FAILED", "app ", "dns CREATE_COMPLETE");
    }

    @Test
    void dependenciesAreAddedOnlyWhenAsked() {
        fails(run("plan app"), 1, "deploy/no-stack");
        assertThat(targets(succeeds(run("plan app --with-dependencies --format json")), "action"))
                .containsExactly("net create", "app create");
    }

    @Test
    void aTargetThatCannotBeRenderedWithoutItsInputsIsPending() {
        folder().with("web.j2", STACK.replace("up.id if", "up.id.split('net')[1] if"));
        assertThat(targets(succeeds(run("plan net app --format json")), "action"))
                .containsExactly("net create", "app pending");
        assertThat(targets(succeeds(run("deploy net app --yes --format json")), "action"))
                .containsExactly("net create", "app create");
    }

    @Test
    void aPlanThatThenLosesDataIsShownAndAskedAgain() {
        succeeds(run("deploy net app --yes"));
        succeeds(run("delete net --yes"));
        holds("app", "\"disk\": {\"type\": \"OS::Cinder::Volume\", \"properties\": {\"size\": 1}}");
        folder().with("web.j2", STACK.replace("up.id if", "up.id.split('net')[1] if"));
        fails(run("deploy net app --yes"), 1, "data is at risk in app (disk)");
        succeeds(run("delete net --yes"));
        Run run = answering("y\nn\n", "deploy net app");
        fails(run, 1, "Create net; deploy app?", "Update the stack app", "deploy/declined");
        assertThat(run.out()).contains("LOSES DATA");
        server.verify(0, putRequestedFor(urlEqualTo(STACKS + "/app/id1")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dns | {{ gone }}                                   | template/undefined
            app | {{ gone }}                                   | template/undefined
            app | {% if %}                                     | template/syntax
            app | '  bad: {type: OS::Heat::Valeu}'             | heat/unknown-type
            """)
    void oneWrongTargetStopsAllBeforeAnyRequest(String target, String line, String rule) {
        folder().with("bad.j2", STACK.replace("outputs:", line + "\noutputs:"))
                .with(
                        "stackc.yaml",
                        folder().read("stackc.yaml")
                                .replace(target + ": {files: {stack.yaml: web", target + ": {files: {stack.yaml: bad"));
        fails(run("deploy --all --yes"), 1, rule, "bad.j2:4");
        assertThat(server.getAllServeEvents()).isEmpty();
    }

    @Test
    void aRingOrOneStackTwiceIsRefused() {
        String project = folder().read("stackc.yaml");
        folder().with("stackc.yaml", project.replace("net: {files", "net: {depends_on: app, files"));
        fails(run("deploy --all --yes"), 1, "error[estate/cycle]", "app -> net -> app", "stackc.yaml:5");
        folder().with(
                        "stackc.yaml",
                        project.replace(
                                "dns: {files: {stack.yaml: web.j2}, deploy: {}",
                                "dns: {files: {stack.yaml: web.j2}, deploy: {name: net}"));
        fails(run("deploy net dns --yes"), 1, "error[estate/duplicate-stack]", "would both create the stack net");
        assertThat(sent()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            deploy */prod         | no target with a "deploy" matches "*/prod"
            deploy net nett       | there is no target "nett"
            deploy net notes      | has no "deploy"
            deploy net --all      | name one target or more
            deploy --all --jobs 0 | --jobs takes
            outputs net dns       | takes one target
            """)
    void usage(String line, String message) {
        fails(run(line), 2, message);
        assertThat(server.getAllServeEvents()).isEmpty();
    }
}
