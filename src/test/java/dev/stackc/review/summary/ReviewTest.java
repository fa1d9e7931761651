package dev.stackc.review.summary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest {
    private static final String ALL = "[app/dev, app/test, app/prod]";

    @TempDir
    Path root;

    private PullRequest change;

    @BeforeEach
    void create() {
        change = PullRequest.in(root);
    }

    @Test
    void aRenamedVolumeLeadsBothFormsEvenAfterTheGoldenFilesWereUpdated() {
        change.folder().run("check", "--update");
        change.commit().replace("vars.yaml", "data", "store");
        assertThat(change.folder().run("check", "--update").status()).isZero();

        Run markdown = change.review("markdown");
        assertThat(markdown.status()).isZero();
        assertThat(markdown.out()).startsWith("""
                ## Stack review: loses data (3)

                > [!CAUTION]
                > **Loses data** (3)
                > - `data` (`OS::Cinder::Volume`): removed; loses the data of its volume; in `app/dev`, `app/test`, `app/prod`; edited at `vars.yaml:2`
                """);
        assertThat(change.review("html").out())
                .containsSubsequence(
                        "<h1>loses data (3)</h1>", "<code>data</code>", "loses the data of its volume", "<h2>Changes");
        assertThat(change.folder().run("review").out()).startsWith("## Stack review: no changes");
    }

    @Test
    void aChangeIsShownOnceForTheTargetsThatShareIt() {
        change.commit().replace("vars.yaml", "10", "20").replace("prod.yaml", "100", "200");
        assertThat(change.changes())
                .containsExactly(
                        "data changed [app/dev, app/test] [edited vars.yaml:1]",
                        "data changed [app/prod] [edited prod.yaml:1]");
    }

    /** Each row: the variables before and after, the size's line in the template, and the cause. */
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            a: 1;b: 2 => a: 1;b: 3 => size: {{ a + b }} => edited more.yaml:2
            a: 1;b: "{{ a * 2 }}" => a: 2;b: "{{ a * 2 }}" => size: {{ b + 1 }} => edited more.yaml:1
            a: [1, 2];z: 1 => a: [1, 2, 3];z: 2 => size: {{ a | length }} => edited more.yaml:1
            a:;- 1;- 2 => a:;- 1 => size: {{ a | length }} => deleted more.yaml:3
            z: 1;a: true => z: 2;a: false => size: {% if a %}1{% else %}2{% endif +%} => edited more.yaml:2
            z: 1;a: 1 => z: 2;a: 2 => {% set b = a + 1 %}size: {{ b }} => edited more.yaml:2
            z: 1;a: 1 => z: 2;a: 2 => {% macro m(n) %}{{ n + 1 }}{% endmacro %}size: {{ m(a) }} => edited more.yaml:2
            z: 1;a: 1 => z: 2;a: 2 => {% set n = namespace(v=0) %}{% for i in range(a) %}{% set n.v = i + 1 %}{% endfor %}size: {{ n.v }} => edited more.yaml:2
            z: 1;a: 5 => z: 1 => size: {{ a | default(1) }} => deleted more.yaml:2
            """)
    void namesTheEditedVariable(String before, String after, String line, String cause) {
        change.replace("stackc.yaml", "[vars.yaml]", "[vars.yaml, more.yaml]")
                .replace("stack.j2", "size: {{ size }}", line)
                .with("more.yaml", before.replace(';', '\n') + "\n")
                .commit()
                .with("more.yaml", after.replace(';', '\n') + "\n");
        assertThat(change.changes()).containsExactly("data changed " + ALL + " [" + cause + "]");
    }

    @Test
    void namesTheEditedOrDeletedTemplateLine() {
        change.commit()
                .replace("stack.j2", "  net:\n    type: OS::Neutron::Net\n", "")
                .replace("stack.j2", "    properties:\n", "    properties:\n      name: x\n");
        assertThat(change.changes())
                .containsExactlyInAnyOrder(
                        "data changed " + ALL + " [edited stack.j2:6]", "net removed " + ALL + " [deleted stack.j2:7]");
    }

    @Test
    void namesTheParameterThatSwitchesAResourceOff() {
        change.replace("stack.j2", "resources:\n", "parameters:\n  keep: {type: boolean}\nresources:\n")
                .replace("stack.j2", "    properties:", "    condition: {get_param: keep}\n    properties:")
                .replace("stackc.yaml", "    files:", "    deploy: {parameters: {keep: true}}\n    files:")
                .commit()
                .replace("stackc.yaml", "true", "false");
        assertThat(change.changes()).contains("data removed " + ALL + " [edited stackc.yaml:5]");
    }

    @Test
    void againstGoldenFilesNamesWhereAValueIsWritten() {
        change.folder().run("check", "--update");
        change.replace("prod.yaml", "100", "200");
        assertThat(PullRequest.changes(change.folder().run("review", "--format", "json")))
                .containsExactly("data changed [app/prod] [written prod.yaml:1]");
    }

    @Test
    void listsOnlyTheFaultsThatAreNewAndFailsOnlyForThoseThatAreErrors() {
        change.with("stack.j2", PullRequest.VOLUME + "    properties: {nmae: a}\n")
                .commit();
        change.replace("stack.j2", "resources:\n", "\n\nresources:\n").with("prod.yaml", "size: 1\nsize: 100\n");
        Run warned = change.review("json");
        assertThat(warned.status()).isZero();
        assertThat(warned.diagnostics())
                .hasSize(1)
                .allMatch(each -> each.startsWith("warning yaml/duplicate-key prod.yaml:2:"));
        assertThat(change.review("markdown").out())
                .contains("**New faults** (1)", "1 fault that the base has too")
                .doesNotContain("nmae");

        change.replace("stack.j2", "size: {{ size }}", "size: {{ size }}\n      sise: 1");
        assertThat(change.review("markdown").status()).isEqualTo(1);
        assertThat(change.changes()).anyMatch(each -> each.startsWith("data "));
    }

    @Test
    void aFaultBetweenTargetsIsNewOnlyOnce() {
        change.commit().replace("stackc.yaml", "    files:", "    deploy: {name: same, cloud: one}\n    files:");
        assertThat(change.verdict("faults")).isNotEmpty().allMatch(line -> line.startsWith("estate/duplicate-stack: "));
        assertThat(change.commit().verdict("faults")).isEmpty();
    }

    @Test
    void listsANewPolicyFindingApart() {
        change.with("stackc.yaml", "policies: [small.yaml]\n" + change.folder().read("stackc.yaml"))
                .with(
                        "small.yaml",
                        "- {id: small, for: OS::Cinder::Volume, require: resource.properties.size <= 100, message: too large}\n")
                .commit()
                .replace("prod.yaml", "100", "101");
        assertThat(change.verdict("policy_findings")).containsExactly("policy/small: error: too large");
    }

    @Test
    void aTargetThatDoesNotRenderOrIsGoneNeverReadsAsUnchanged() {
        change.commit().replace("stackc.yaml", "test: [], ", "").with("prod.yaml", "size: \"{{ nope }}\"\n");
        assertThat(change.verdict("not_compared")).singleElement().asString().startsWith("app/prod: ");
        assertThat(change.verdict("removed_targets")).singleElement().asString().startsWith("app/test: ");
        assertThat(change.review("html").status()).isEqualTo(1);
        assertThat(change.folder().run("review", "app/test", "--base", "HEAD").out())
                .contains("Removed targets")
                .doesNotContain("app/prod");
    }

    @Test
    void writesEachFormToAFile() {
        change.commit().replace("prod.yaml", "100", "200");
        assertThat(change.folder()
                        .run("review", "--base", "HEAD", "-o", "r.html")
                        .out())
                .isEmpty();
        change.folder().run("review", "--base", "HEAD", "--format", "json", "-o", "r.json");
        assertThat(change.folder().read("r.html"))
                .isEqualTo(change.review("html").out());
        assertThat(change.folder().read("r.json"))
                .isEqualTo(change.review("json").out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"markdown", "html", "json"})
    void noFormHoldsAHiddenValue(String format) {
        change.replace("stack.j2", "resources:\n", """
                        parameters:
                          password: {type: string, hidden: true, default: {{ password }}}
                          pin: {type: string, hidden: true, default: "{{ pin }}"}
                          key:
                            type: string
                            hidden: true
                        {% if size > 1000 %}
                            default: never-rendered
                        {% else %}
                            default: Zq7
                        {% endif %}
                        resources:
                        """)
                .replace("stackc.yaml", "stack.j2}", "stack.j2, notes: notes.j2}")
                .with("notes.j2", "log in with {{ password }}\n")
                .with("vars.yaml", "size: 10\nvolume_name: data\npassword: old-hunter\npin: Xk1\n")
                .commit()
                .replace("vars.yaml", "old-", "new-")
                .replace("vars.yaml", "Xk1", "Xk2");
        assertThat(change.review(format).out())
                .contains("password", "notes")
                .doesNotContain("hunter", "Xk1", "Xk2", "Zq7", "never-rendered");
    }
}
