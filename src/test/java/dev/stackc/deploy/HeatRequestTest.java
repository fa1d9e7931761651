package dev.stackc.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.value.Bool;
import dev.stackc.value.Value;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HeatRequestTest extends HeatStub {
    private static final String NESTING = """
            heat_template_version: 2016-10-14
            parameters:
              size: {type: string, default: s}
              zone: {type: string, default: z}
            resources:
              part: {type: lib/part.yaml}
              alias: {type: My::Thing}
            outputs:
              both: {value: [{get_param: size}, {get_param: zone}]}
            """;
    private static final String PART = """
            heat_template_version: 2016-10-14  # kept
            resources:
              text: {type: OS::Heat::Value, properties: {value: {get_file: note.txt}}}
            """;

    @Test
    void theRenderedBytesAreSent() {
        project("{name: web, tags: {team: ops, bare: null}, rollback: true}");
        succeeds(run("deploy web --yes --timeout 2h -e text=héllo"));
        Value body = sent().get(0);
        assertThat(Json.text(body, "template")).isEqualTo(TEMPLATE.replace("{{ text | default('new') }}", "héllo"));
        assertThat(Json.text(body, "stack_name")).isEqualTo("web");
        assertThat(Json.text(body, "tags")).isEqualTo("team=ops,bare,stackc-target=web");
        assertThat(Json.at(body, "disable_rollback")).isEqualTo(Bool.FALSE);
        assertThat(Json.text(body, "timeout_mins")).isEqualTo("120");
    }

    @Test
    void filesAndEnvironmentsGoUnderRelativeKeys() {
        String registry = "resource_registry: {My::Thing: ../lib/part.yaml}  # kept\n";
        project("{name: web, environment_files: [env/registry.yaml], parameters: {size: project, zone: '{{ omit }}'}}")
                .with("web.j2", NESTING)
                .with("lib/part.yaml", PART)
                .with("lib/note.txt", "a note")
                .with("env/registry.yaml", registry)
                .with("extra.yaml", "parameters: {size: file, zone: file}");
        succeeds(run("deploy web --yes --environment-file extra.yaml --parameter size={{typed}}"));
        Value body = sent().get(0);
        assertThat(Json.dict(body, "files"))
                .isEqualTo(Json.strings(Map.of(
                        "lib/part.yaml", PART,
                        "../lib/part.yaml", PART,
                        "note.txt", "a note",
                        "stackc-environment-1", registry,
                        "stackc-environment-2", "{\"parameters\":{\"zone\":\"file\"}}")));
        assertThat(Json.text(body, "environment_files")).isEqualTo("['stackc-environment-1', 'stackc-environment-2']");
        assertThat(Json.text(body, "parameters")).isEqualTo("{'size': '{{typed}}'}");
    }

    @Test
    void oneNameForTwoFilesIsAnError() {
        folder().with("web.j2", PART + "  part: {type: lib/part.yaml}\n")
                .with("lib/part.yaml", PART)
                .with("lib/note.txt", "one")
                .with("note.txt", "another");
        fails(run("deploy web --yes"), 1, "\"note.txt\" names two different files", "lib/part.yaml:3");
    }

    @Test
    void anUpdateCarriesTheTagsAndEveryParameter() {
        exists("old");
        reports(stack("CREATE_COMPLETE", ""), stack("CREATE_COMPLETE", ""), stack("UPDATE_COMPLETE", "t1"));
        project("{name: web, parameters: {n: 3}}").with("web.j2", TEMPLATE + "parameters: {n: {type: number}}\n");
        succeeds(run("deploy web --yes"));
        assertThat(Json.text(sent().get(0), "tags")).isEqualTo("stackc-target=web");
        assertThat(Json.text(sent().get(0), "parameters")).isEqualTo("{'n': 3}");
    }

    @Test
    void anUnchangedStackGetsNoUpdateUnlessForced() {
        exists("new");
        assertThat(succeeds(run("deploy web")).out()).endsWith("no changes\n");
        assertThat(sent()).isEmpty();
        reports(stack("CREATE_COMPLETE", ""), stack("CREATE_COMPLETE", ""), stack("UPDATE_COMPLETE", "t1"));
        succeeds(run("deploy web --yes --force"));
        assertThat(sent()).hasSize(1);
    }

    @Test
    void aFailedStackIsNeverUnchanged() {
        exists("new");
        reports(stack("UPDATE_FAILED", "t0"));
        assertThat(succeeds(run("plan web")).out()).contains("tries again what failed", "plan: update");
    }

    @Test
    void aOneShotIsTaggedWithItsName() {
        succeeds(run("deploy --template web.j2 --name web --tag a=b -e text=given --yes"));
        assertThat(Json.text(sent().get(0), "template")).contains("\"given\"");
        assertThat(Json.text(sent().get(0), "tags")).isEqualTo("a=b,stackc-target=web");
    }

    @Test
    void aLongTargetStillFitsInATag() {
        String name = "a,b" + "x".repeat(100);
        folder().with("stackc.yaml", "stacks: {'" + name + "': {files: {s.yaml: web.j2}, deploy: {name: web}}}");
        succeeds(run("deploy " + name + " --yes"));
        assertThat(Json.text(sent().get(0), "tags"))
                .hasSizeLessThanOrEqualTo(80)
                .doesNotContain(",");
    }
}
