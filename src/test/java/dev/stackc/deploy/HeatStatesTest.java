package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.delete;
import static com.github.tomakehurst.wiremock.client.WireMock.equalToJson;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.jsonResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.put;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Heat does for reasons that no template shows. */
class HeatStatesTest extends HeatStub {
    private void lists(String name, String type, String status) {
        server.stubFor(get(urlPathEqualTo(WEB + "/resources"))
                .willReturn(okJson("""
                {"resources": [{"resource_name": "%s", "resource_type": "%s", "resource_status": "%s", "physical_resource_id": "x",
                "links": [{"rel": "stack", "href": "%s"}]}]}""".formatted(name, type, status, url() + WEB))));
    }

    @Test
    void anUpdateWhoseAnswerIsLostIsNotRepeatedOnceItHasArrived() {
        exists("old");
        server.stubFor(put(WEB).willReturn(status(504).withHeader("Retry-After", "0")));
        ResponseDefinitionBuilder before = stack("CREATE_COMPLETE", "t0");
        reports(before, before, before, stack("UPDATE_IN_PROGRESS", "t1"), stack("UPDATE_COMPLETE", "t1"));
        succeeds(run("deploy web --yes"));
        assertThat(sent()).hasSize(1);
    }

    @Test
    void anUpdateThatLeftTheStackAsItWasIsSentAgain() {
        exists("old");
        inTurn(() -> put(WEB), status(503).withHeader("Retry-After", "0"), status(202));
        succeeds(run("deploy web --yes --no-wait"));
        assertThat(sent()).hasSize(2);
    }

    @Test
    void aDeletionIsOverOnlyOnceKeystoneHasDoneItsPart() {
        exists("new");
        server.stubFor(delete(WEB).willReturn(status(204)));
        ResponseDefinitionBuilder failed =
                stack("DELETE_FAILED", "t1", "\"stack_status_reason\": \"Error deleting project: 500\"");
        reports(
                stack("CREATE_COMPLETE", "t0"),
                stack("DELETE_COMPLETE", "t1", "\"deletion_time\": null"),
                failed,
                failed,
                stack("DELETE_COMPLETE", "t2", "\"deletion_time\": \"t2\""));
        assertThat(succeeds(run("delete web --yes")).out()).endsWith("web: DELETE_COMPLETE\n");
        assertThat(sent()).hasSize(2);
    }

    @Test
    void aResourceThatAFailedUpdateDroppedIsStillToBeDeleted() {
        exists("new");
        reports(stack("UPDATE_FAILED", "t0"));
        lists("disk", "OS::Cinder::Volume", "CREATE_COMPLETE");
        assertThat(succeeds(run("plan web")).out()).contains("- disk (OS::Cinder::Volume): removed", "LOSES DATA");
    }

    @Test
    void anUnhealthyResourceIsReplaced() {
        exists("new");
        lists("one", "OS::Heat::Value", "CHECK_FAILED");
        assertThat(succeeds(run("plan web")).out())
                .contains("! one (OS::Heat::Value): replaced", "one is CHECK_FAILED", "plan: update");
    }

    @Test
    void aSuspendedStackIsReported() {
        exists("new");
        reports(stack("SUSPEND_COMPLETE", "t0"));
        fails(run("deploy web --yes --recreate"), 1, "deploy/unusable-stack", "openstack stack resume web");
        assertThat(sent()).isEmpty();
    }

    @Test
    void theTimeoutNeverLowersTheStacksOwn() {
        exists("old");
        reports(stack("CREATE_COMPLETE", "t0", "\"tags\": [\"stackc-target=web\"], \"timeout_mins\": 180"));
        succeeds(run("deploy web --yes --no-wait --timeout 2h"));
        succeeds(run("deploy web --yes --no-wait --timeout 4h"));
        assertThat(sent()).extracting(body -> Json.text(body, "timeout_mins")).containsExactly("", "240");
    }

    @Test
    void aDefaultThatNoTemplateDeclaresIsTakenOnlyFromTheFirstFile() {
        exists("new");
        project("{name: web, environment_files: [a.yaml, b.yaml]}")
                .with("a.yaml", "parameter_defaults: {stray: 1}")
                .with("b.yaml", "parameter_defaults: {other: 2}");
        server.stubFor(get(WEB + "/environment").willReturn(okJson("{\"parameter_defaults\": {\"stray\": 1}}")));
        succeeds(run("plan web --exit-code"));
    }

    @Test
    void thePreviewIsBelievedOnlyWhereNoReferenceMisleadsIt() {
        String user = "  two: {type: OS::Heat::Value, properties: {value: {get_resource: one}}}\n";
        folder().with("web.j2", TEMPLATE + user);
        exists("new");
        server.stubFor(put(urlPathEqualTo(WEB + "/preview")).willReturn(okJson("""
                {"resource_changes": {"replaced": [{"stack_name": "web", "resource_name": "one"}]}}""")));
        assertThat(succeeds(run("plan web")).out()).contains("! one");
        server.stubFor(get(WEB + "/template").willReturn(okJson("""
                {"heat_template_version": "2016-10-14", "description": "old", "resources": {
                "one": {"type": "OS::Heat::Value", "properties": {"value": "new"}},
                "two": {"type": "OS::Heat::Value", "properties": {"value": {"get_resource": "one"}}}}}""")));
        server.stubFor(put(urlPathEqualTo(WEB + "/preview")).willReturn(okJson("""
                {"resource_changes": {"replaced": [{"stack_name": "web", "resource_name": "two"}]}}""")));
        assertThat(succeeds(run("plan web")).out()).contains("plan: update").doesNotContain("! two");
        server.stubFor(put(urlPathEqualTo(WEB + "/preview"))
                .willReturn(jsonResponse("{\"error\": {\"type\": \"NotSupported\", \"message\": \"port\"}}", 400)));
        succeeds(run("plan web"));
    }

    @Test
    void anOutageSlowsTheWatchAndDoesNotEndIt() {
        List<ResponseDefinitionBuilder> answers = new ArrayList<>(
                Collections.nCopies(Backoff.ATTEMPTS + 1, error(503, "down").withHeader("Retry-After", "0")));
        answers.add(stack("CREATE_COMPLETE", ""));
        reports(answers.toArray(ResponseDefinitionBuilder[]::new));
        assertThat(succeeds(run("deploy web --yes")).err()).containsOnlyOnce("down; still waiting");
    }

    @ParameterizedTest
    @CsvSource({
        "UPDATE_IN_PROGRESS, cancel_update, ROLLBACK_COMPLETE",
        "CREATE_IN_PROGRESS, cancel_without_rollback, CREATE_FAILED"
    })
    void cancelStopsWhatIsRunning(String status, String action, String end) {
        exists("new");
        server.stubFor(post(WEB + "/actions").willReturn(status(200)));
        reports(stack(status, "t0"), stack(end, "t0"));
        assertThat(succeeds(run("cancel web")).out()).isEqualTo("web: " + end + "\n");
        server.verify(postRequestedFor(urlEqualTo(WEB + "/actions"))
                .withRequestBody(equalToJson("{\"" + action + "\": null}")));
    }

    @Test
    void aStackBelongsToItsProjectAndAnUntaggedOneToAny() {
        exists("new");
        folder().with("stackc.yaml", "name: shop\n" + folder().read("stackc.yaml"));
        succeeds(run("deploy web --yes --no-wait"));
        assertThat(Json.text(sent().get(0), "tags")).isEqualTo("stackc-target=web,stackc-project=shop");
        reports(stack("CREATE_COMPLETE", "", "\"tags\": [\"stackc-target=web\", \"stackc-project=blog\"]"));
        fails(run("deploy web --yes"), 1, "deploy/wrong-stack", "belongs to the project blog, not to shop");
        fails(run("delete web --yes"), 1, "deploy/wrong-stack");
        succeeds(run("deploy web --yes --no-wait --adopt"));
    }

    @Test
    void aResourceThatHeatCannotShowIsNotCalledDeleted() {
        exists("new");
        server.stubFor(
                get(WEB + "/template")
                        .willReturn(
                                okJson(
                                        "{\"heat_template_version\": \"2016-10-14\", \"resources\": {\"net\": {\"type\": \"OS::Neutron::Net\"}}}")));
        lists("net", "OS::Neutron::Net", "CREATE_COMPLETE");
        server.stubFor(get(urlPathEqualTo(WEB + "/resources/net"))
                .willReturn(okJson("{\"resource\": {\"attributes\": {\"show\": null}}}")));
        assertThat(succeeds(run("drift web")).out()).contains("not inspected: net", "no drift");
    }

    @Test
    void aPlanInMarkdownKeepsWhatTheCloudSaysAsCode() {
        exists("old");
        server.stubFor(put(urlPathEqualTo(WEB + "/preview")).willReturn(error(403, "ask @ops")));
        assertThat(succeeds(run("plan web --format markdown")).out())
                .contains("```diff\n", "Plan: update")
                .containsPattern("\n\n    note: .*ask @ops\n");
    }
}
