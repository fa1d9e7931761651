package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.jsonResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.put;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static com.github.tomakehurst.wiremock.client.WireMock.urlMatching;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;

import com.github.tomakehurst.wiremock.client.MappingBuilder;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import dev.stackc.document.JsonWriter;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;

/** Keystone and Heat on loopback, with a project whose target "web" deploys the stack "web". */
abstract class HeatStub extends CloudStub {
    static final String TOKENS = "/v3/auth/tokens";
    static final String STACKS = "/v1/p1/stacks";
    static final String WEB = STACKS + "/web/id1";
    static final String TEMPLATE = """
            heat_template_version: 2016-10-14
            # This comment is sent too.
            resources:
              one:
                type: OS::Heat::Value
                properties: {value: "{{ text | default('new') }}"}
            """;

    @BeforeEach
    void startCloud() {
        environment.putAll(Map.of(
                "OS_AUTH_URL", url(),
                "OS_USERNAME", "demo",
                "OS_PASSWORD", "keystone-password",
                "OS_PROJECT_NAME", "shop"));
        server.stubFor(post(TOKENS).willReturn(token("t1")));
        server.stubFor(get(urlPathEqualTo(STACKS + "/web")).willReturn(error(404, "not found")));
        server.stubFor(post(STACKS).willReturn(created()));
        server.stubFor(put(WEB).willReturn(status(202)));
        server.stubFor(put(urlPathEqualTo(WEB + "/preview")).willReturn(okJson("{\"resource_changes\": {}}")));
        server.stubFor(get(urlPathEqualTo(WEB + "/events")).willReturn(okJson("{\"events\": []}")));
        server.stubFor(get(urlPathEqualTo(WEB + "/resources")).willReturn(okJson("{\"resources\": []}")));
        server.stubFor(get(WEB + "/files").willReturn(okJson("{}")));
        server.stubFor(get(WEB + "/environment").willReturn(okJson("{}")));
        server.stubFor(get(WEB).willReturn(okJson("{\"stack\": {\"outputs\": []}}")));
        reports(stack("CREATE_COMPLETE", "t0"));
        project("{name: web}").with("web.j2", TEMPLATE);
    }

    ResponseDefinitionBuilder token(String id) {
        return catalog(id, endpoint("public", "east", url() + "/v1/p1"));
    }

    static ResponseDefinitionBuilder catalog(String id, String... endpoints) {
        return okJson("""
                        {"token": {"project": {"id": "p1", "name": "shop"},
                         "catalog": [{"type": "orchestration", "endpoints": [%s]}]}}""".formatted(String.join(",", endpoints))).withHeader("X-Subject-Token", id);
    }

    static String endpoint(String face, String region, String url) {
        return "{\"interface\": \"%s\", \"region_id\": \"%s\", \"url\": \"%s\"}".formatted(face, region, url);
    }

    static ResponseDefinitionBuilder created() {
        return jsonResponse("{\"stack\": {\"id\": \"id1\"}}", 201);
    }

    static ResponseDefinitionBuilder error(int status, String message) {
        return jsonResponse("{\"error\": {\"message\": \"" + message + "\"}}", status);
    }

    static ResponseDefinitionBuilder stack(String status, String updated) {
        return stack(status, updated, "\"tags\": [\"stackc-target=web\"]");
    }

    static ResponseDefinitionBuilder stack(String status, String updated, String more) {
        return okJson("""
                {"stack": {"id": "id1", "stack_name": "web", "stack_status": "%s", "updated_time": "%s", %s}}""".formatted(status, updated, more));
    }

    static MappingBuilder lookUp() {
        return get(urlPathEqualTo(STACKS + "/web"));
    }

    ResponseDefinitionBuilder found() {
        return temporaryRedirect(url() + WEB + "?resolve_outputs=false");
    }

    /** What asking for the stack's status gives, one answer after another. */
    void reports(ResponseDefinitionBuilder... answers) {
        inTurn(() -> get(WEB + "?resolve_outputs=false"), answers);
    }

    /** The stack exists, and its one resource has this value. */
    void exists(String value) {
        server.stubFor(lookUp().willReturn(found()));
        server.stubFor(get(WEB + "/template").willReturn(okJson("""
                {"heat_template_version": "2016-10-14",
                 "resources": {"one": {"type": "OS::Heat::Value", "properties": {"value": "%s"}}}}""".formatted(value))));
    }

    void hasOutputs(String json) {
        List<String> outputs = Json.dict(Json.parse(json)).entries().stream()
                .map(each -> "{\"output_key\": \"%s\", \"output_value\": %s}"
                        .formatted(each.getKey().str(), JsonWriter.compact(each.getValue())))
                .toList();
        server.stubFor(get(WEB).willReturn(okJson("{\"stack\": {\"outputs\": " + outputs + "}}")));
    }

    /** The bodies of the requests that would create, update or delete a stack. */
    List<Value> sent() {
        List<Value> bodies = new ArrayList<>();
        for (LoggedRequest request : server.findAll(anyRequestedFor(urlMatching(STACKS + "|" + WEB)))) {
            if (!request.getMethod().getName().equals("GET")) {
                bodies.add(Json.parse(request.getBodyAsString().isEmpty() ? "{}" : request.getBodyAsString()));
            }
        }
        return bodies;
    }
}
