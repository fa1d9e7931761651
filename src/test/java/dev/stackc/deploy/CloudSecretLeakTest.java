package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.jsonResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.put;
import static dev.stackc.testing.SecretChains.HEAT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.Document;
import dev.stackc.document.JsonWriter;
import dev.stackc.source.SourceFile;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import dev.stackc.testing.SecretChains;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The cloud commands show nothing that was made from a secret, even where the cloud holds it or quotes it back. */
class CloudSecretLeakTest extends HeatStub {
    private static final String VALUE = HEAT + "resources: {one: {type: OS::Heat::Value, properties: {value: %s } } }";

    private static final List<String> SOUND = Stream.of(
                    "{{ X | to_json }}",
                    "{{ ('name=' ~ X ~ ';') | to_json }}",
                    "\"#!/bin/sh\\nlogin {{ X | to_json | trim('\"') }}\\n\"",
                    "{ {{ X | to_json }}: 1}",
                    "[1, {deep: [{{ X | to_json }}]}]")
            .map(VALUE::formatted)
            .toList();

    @TestFactory
    Stream<DynamicTest> aFaultShowsNone(@TempDir Path scratch) {
        return SecretChains.tests(scratch, SecretChains.FAULTS, (project, secret) -> {
            prepare(project, secret);
            return shownBy(project, "plan web", "deploy web --yes --format json");
        });
    }

    @TestFactory
    Stream<DynamicTest> aCloudThatHoldsAndQuotesItShowsNone(@TempDir Path scratch) {
        return SecretChains.tests(scratch, SOUND, this::throughItsLife);
    }

    private void prepare(Folder project, String secret) {
        environment.put("TOKEN", secret);
        project.with("stackc.yaml", """
                stacks:
                  web: {vars: [v.yml], secrets: {token: {env: TOKEN}}, files: {stack.yaml: t.j2}, deploy: {name: web}}
                  made: {vars: [v.yml], secrets: {token: {env: TOKEN}}, files: {o: made.j2}}
                """);
        server.resetRequests();
        server.stubFor(lookUp().willReturn(error(404, "not found")));
        reports(stack("CREATE_COMPLETE", "t0"));
    }

    private String throughItsLife(Folder project, String secret) {
        prepare(project, secret);
        String shown = shownBy(project, "deploy web --yes");
        assertThat(sent()).as(shown).hasSize(1);
        Value body = sent().get(0);
        String template = Json.text(body, "template");
        String tags = "\"tags\": [\"" + Json.text(body, "tags").replace(",", "\",\"") + "\"]";
        server.stubFor(lookUp().willReturn(found()));
        server.stubFor(get(WEB + "/template")
                .willReturn(okJson(JsonWriter.compact(
                        Json.of(Document.parse(SourceFile.of("sent", template)).root())))));
        reports(stack("CREATE_COMPLETE", "t0", tags));
        environment.put("TOKEN", "another-secret");
        shown += shownBy(project, "plan web", "plan web --format json", "status web", "drift web");

        environment.put("TOKEN", secret);
        exists("earlier");
        Dict refusal = Dict.of("error", Dict.of("message", Str.of("cannot take " + template.replace('\n', ' '))));
        server.stubFor(put(WEB).willReturn(jsonResponse(JsonWriter.compact(refusal), 400)));
        String refused = shownBy(project, "deploy web --yes", "deploy web --yes --format json");
        assertThat(refused).contains("cannot take");
        return shown + refused;
    }

    private String shownBy(Folder project, String... lines) {
        StringBuilder shown = new StringBuilder();
        for (String line : lines) {
            Run run = Run.with(project.root(), environment, line.split(" "));
            shown.append(run.out()).append(run.err());
        }
        return shown.toString();
    }
}
