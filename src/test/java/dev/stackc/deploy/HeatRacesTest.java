package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.delete;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.getRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.put;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import dev.stackc.testing.Run;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeatRacesTest extends HeatStub {
    private static final String ROLLS_BACK = "\"tags\": [\"stackc-target=web\"], \"disable_rollback\": false";

    private final ResponseDefinitionBuilder before = stack("UPDATE_COMPLETE", "t0");

    @Test
    void thePreviousCompleteIsNotTakenForTheNewOne() {
        exists("old");
        reports(before, before, before, before, stack("UPDATE_IN_PROGRESS", "t1"), stack("UPDATE_FAILED", "t1"));
        fails(run("deploy web --yes"), 1, "the stack web is UPDATE_FAILED");
    }

    @Test
    void anUpdateThatIsOverBeforeTheFirstPollCounts() {
        exists("old");
        reports(before, before, stack("UPDATE_COMPLETE", "t1"));
        succeeds(run("deploy web --yes"));
    }

    @Test
    void anUpdateWithinTheSameSecondIsKnownByItsEvent() {
        exists("old");
        reports(before);
        String old = event("e1", "web", "UPDATE_COMPLETE", "");
        inTurn(
                () -> get(urlPathEqualTo(WEB + "/events")),
                events(old),
                events(old),
                events(event("e2", "web", "UPDATE_COMPLETE", "again"), old));
        assertThat(succeeds(run("deploy web --yes")).err().lines())
                .singleElement()
                .asString()
                .endsWith("web: again");
    }

    @Test
    void aBusyStackIsWaitedForBeforeAnythingIsSent() {
        exists("new");
        reports(stack("UPDATE_IN_PROGRESS", "t0"), stack("UPDATE_IN_PROGRESS", "t0"), before);
        Run run = succeeds(run("deploy web --yes"));
        assertThat(run.err()).contains("is UPDATE_IN_PROGRESS; waiting");
        assertThat(run.out()).contains("no changes");
        assertThat(sent()).isEmpty();
    }

    @Test
    void aConflictLeadsToANewPlan() {
        exists("old");
        inTurn(() -> put(WEB), error(409, "busy"), status(202));
        ResponseDefinitionBuilder theirs = stack("UPDATE_COMPLETE", "t1");
        reports(before, before, theirs, theirs, stack("UPDATE_COMPLETE", "t2"));
        assertThat(succeeds(run("deploy web --yes")).err()).contains("busy; planning again");
        assertThat(sent()).hasSize(2);
    }

    @Test
    void aChangeDuringTheQuestionLeadsToANewQuestion() {
        exists("old");
        reports(before, stack("UPDATE_COMPLETE", "t1"));
        fails(answering("y\nn\n", "deploy web"), 1, "has changed since the plan was made", "deploy/declined");
        assertThat(sent()).isEmpty();
    }

    @Test
    void aRollbackIsFollowedToItsEndAndIsAFailure() {
        reports(
                stack("CREATE_FAILED", "", ROLLS_BACK),
                stack("ROLLBACK_IN_PROGRESS", ""),
                stack("ROLLBACK_COMPLETE", ""));
        server.stubFor(get(urlPathEqualTo(WEB + "/events"))
                .willReturn(events(
                        event("e3", "web", "CREATE_FAILED", "Resource CREATE failed"),
                        event("e2", "one", "CREATE_FAILED", "no quota"),
                        event("e1", "two", "CREATE_FAILED", "CREATE aborted"))));
        fails(run("deploy web --yes"), 1, "the resource one failed: no quota", "web.j2:4:3", "is ROLLBACK_COMPLETE");
    }

    @Test
    void eventsArePaged() {
        server.stubFor(get(urlPathEqualTo(WEB + "/events"))
                .willReturn(events(IntStream.range(0, 100)
                        .mapToObj(i -> event("e" + (100 - i), "r" + (100 - i), "CREATE_COMPLETE", ""))
                        .toArray(String[]::new))));
        server.stubFor(get(urlPathEqualTo(WEB + "/events"))
                .withQueryParam("marker", equalTo("e1"))
                .willReturn(events(event("e0", "r0", "CREATE_COMPLETE", ""))));
        assertThat(succeeds(run("deploy web --yes")).err().lines().map(line -> line.replaceAll(".* ", "")))
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(0, 100).mapToObj(i -> "r" + i).toList());
    }

    @Test
    void timeoutLeavesTheCloudWorking() {
        reports(stack("CREATE_IN_PROGRESS", ""));
        fails(run("deploy web --yes --timeout 1"), 1, "deploy/timeout", "still CREATE_IN_PROGRESS after 1 s");
        assertThat(sent()).hasSize(1);
    }

    @Test
    void noWaitAsksNothingMore() {
        Run run = succeeds(run("deploy web --yes --no-wait --format json"));
        assertThat(Json.text(run.json().toValue(), "status")).isEqualTo("CREATE_IN_PROGRESS");
        server.verify(0, getRequestedFor(urlPathEqualTo(WEB)));
    }

    @Test
    void aDeletionOutlastsTheCreateThatItCancels() {
        exists("old");
        server.stubFor(delete(WEB).willReturn(status(204)));
        reports(stack("CREATE_IN_PROGRESS", ""), stack("CREATE_FAILED", ""), error(404, "gone"));
        assertThat(succeeds(run("delete web --yes")).out()).contains("- one", "web: DELETE_COMPLETE");
    }

    private static ResponseDefinitionBuilder events(String... newestFirst) {
        return okJson("{\"events\": [" + String.join(",", newestFirst) + "]}");
    }

    private static String event(String id, String resource, String status, String reason) {
        return """
                {"id": "%s", "event_time": "2026-01-01T00:00:00Z", "resource_name": "%s", "physical_resource_id": "%s",
                 "resource_status": "%s", "resource_status_reason": "%s"}""".formatted(id, resource, resource.equals("web") ? "id1" : "", status, reason);
    }
}
