package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.Document;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import dev.stackc.testing.Run;
import dev.stackc.value.Value;
import org.junit.jupiter.api.Test;

class SecretsInPlansTest extends HeatStub {
    private static final String HIDDEN = """
            heat_template_version: 2016-10-14
            parameters: {key: {type: string, hidden: true}}
            resources:
              one: {type: OS::Heat::Value, properties: {value: {get_param: key}}}
            outputs:
              echo: {value: {get_attr: [one, value]}}
            """;

    /** Makes the stub hold what was last sent, as Heat would. */
    private void holdsWhatWasSent(String status) {
        Value body = sent().get(sent().size() - 1);
        server.stubFor(lookUp().willReturn(found()));
        Node template = Document.parse(SourceFile.of("sent", Json.text(body, "template")))
                .root();
        server.stubFor(get(WEB + "/template").willReturn(okJson(JsonWriter.compact(Json.of(template)))));
        if (Json.at(body, "parameters").truthy()) {
            server.stubFor(get(WEB + "/environment").willReturn(okJson("{\"parameters\": {\"key\": \"******\"}}")));
        }
        reports(stack(status, "t0", "\"tags\": [\"" + Json.text(body, "tags").replace(",", "\",\"") + "\"]"));
    }

    private String everythingShownBy(String line) {
        Run text = succeeds(run(line));
        Run json = succeeds(run(line + " --format json"));
        return text.out() + text.err() + json.out() + json.err();
    }

    @Test
    void anEncodedSecretShowsOnlyAsChanged() {
        project("{name: web}", "secrets: {token: {env: TOKEN}}")
                .with("web.j2", TEMPLATE.replace("text | default('new')", "token | b64encode"));
        environment.put("TOKEN", "second");
        exists("Zmlyc3Q=");
        assertThat(everythingShownBy("plan web"))
                .contains("properties.value: changed (secret)")
                .doesNotContain("Zmlyc3Q", "c2Vjb25k", "second");
    }

    @Test
    void aLiveSecretStaysMaskedAfterTheProjectHasDroppedIt() {
        project("{name: web}", "secrets: {text: {env: TOKEN}}");
        environment.put("TOKEN", "old-secret");
        succeeds(run("deploy web --yes"));
        assertThat(Json.text(sent().get(0), "template")).contains("old-secret");
        holdsWhatWasSent("CREATE_COMPLETE");
        assertThat(succeeds(run("plan web")).out()).contains("no changes");

        project("{name: web}");
        environment.remove("TOKEN");
        assertThat(everythingShownBy("plan web")).contains("changed (secret)").doesNotContain("old-secret");

        succeeds(run("deploy web --yes --no-wait"));
        holdsWhatWasSent("ROLLBACK_COMPLETE");
        exists("old-secret");
        assertThat(everythingShownBy("plan web")).contains("changed (secret)").doesNotContain("old-secret");
    }

    @Test
    void aChangedHiddenParameterIsNoticedAndNeverShown() {
        folder().with("web.j2", HIDDEN);
        succeeds(run("deploy web --yes --parameter key=first-key"));
        assertThat(Json.text(sent().get(0), "tags"))
                .contains("stackc-hidden-key=")
                .doesNotContain("first-key");
        holdsWhatWasSent("CREATE_COMPLETE");
        assertThat(succeeds(run("plan web --parameter key=first-key")).out()).contains("no changes");
        assertThat(everythingShownBy("plan web --parameter key=other-key"))
                .contains("parameters.key: changed")
                .doesNotContain("first-key", "other-key");

        hasOutputs("{\"echo\": \"first-key\"}");
        assertThat(everythingShownBy("outputs web")).contains("echo: ***").doesNotContain("first-key");

        holdsWhatWasSent("ROLLBACK_COMPLETE");
        assertThat(succeeds(run("plan web --parameter key=first-key")).out()).contains("plan: update");
    }

    @Test
    void whatTheCloudQuotesIsMasked() {
        folder().with("web.j2", HIDDEN);
        server.stubFor(post(STACKS).willReturn(error(400, "Parameter 'key' is invalid: 'k3y' is too short")));
        fails(run("deploy web --yes --parameter key=k3y"), 1, "Parameter 'key' is invalid: '***' is too short");
    }
}
