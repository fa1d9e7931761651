package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.jsonResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Run;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InputsTest extends HeatStub {
    @BeforeEach
    void twoStacks() {
        folder().with("stackc.yaml", """
                        stacks:
                          web: {files: {stack.yaml: web.j2}, deploy: {name: web}}
                          app:
                            files: {stack.yaml: app.j2}
                            inputs: {web: {from: web, file: vars/web.yaml}}
                            deploy: {name: "app-{{ web.zone }}"}
                        """).with("app.j2", TEMPLATE.replace("text | default('new')", "web.ips[0]"));
        exists("new");
        hasOutputs("{\"zone\": \"no\", \"ips\": [\"10.0.0.1\"]}");
        server.stubFor(get(urlPathEqualTo(STACKS + "/app-no")).willReturn(error(404, "not found")));
    }

    @Test
    void savedOutputsFeedOfflineCommands() {
        assertThat(succeeds(run("outputs web --save")).out()).isEqualTo("ips: [\"10.0.0.1\"]\nzone: no\n");
        assertThat(folder().read("vars/web.yaml")).endsWith("ips: [\"10.0.0.1\"]\nzone: \"no\"\n");
        succeeds(run("build app"));
        assertThat(folder().read("out/app/stack.yaml")).contains("10.0.0.1");
        assertThat(succeeds(run("plan app")).err()).isEmpty();
    }

    @Test
    void deployUsesTheLiveOutputsAndSaysThatTheFileIsStale() {
        folder().with("vars/web.yaml", "{zone: 'no', ips: [10.9.9.9]}");
        assertThat(succeeds(run("deploy app --yes --no-wait")).err()).contains("vars/web.yaml is stale");
        assertThat(Json.text(sent().get(0), "template")).contains("10.0.0.1");
        fails(run("deploy app --yes --strict"), 1, "deploy/stale-input");
        assertThat(sent()).hasSize(1);
    }

    @Test
    void aNameThatDependsOnAnInputIsResolvedForDelete() {
        assertThat(succeeds(run("delete app --yes")).out()).contains("there is no stack app-no");
    }

    @Test
    void anOutputThatHeatCannotWorkOutIsExplained() {
        server.stubFor(get(WEB).willReturn(jsonResponse(
                Map.of(
                        "stack",
                        Map.of("outputs", List.of(Map.of("output_key", "ip", "output_error", "no such attribute")))),
                200)));
        Run run = succeeds(run("outputs web"));
        assertThat(run.out()).isEqualTo("ip: null\n");
        assertThat(run.err()).isEqualTo("the output ip of web has no value: no such attribute\n");
    }

    @Test
    void anInputNeedsItsOwnTargetsStack() {
        reports(stack("CREATE_COMPLETE", "", "\"tags\": [\"stackc-target=other\"]"));
        fails(run("plan app"), 1, "belongs to other, not to web");
        server.stubFor(lookUp().willReturn(error(404, "not found")));
        fails(run("plan app"), 1, "there is no stack web", "deploy web first");
    }
}
