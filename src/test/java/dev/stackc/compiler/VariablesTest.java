package dev.stackc.compiler;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariablesTest {
    @TempDir
    Path root;

    @Test
    void layersWinInTheDocumentedOrder() {
        Folder project = new Folder(root)
                .with("stackc.yaml", """
                        stacks:
                          s:
                            vars: [base]
                            environments: {dev: [dev.json]}
                            overrides: [role.tfvars]
                            files:
                              o: {template: t.j2, vars: {d: file, e: file}}
                              skipped: {template: absent.j2, when: a != 'second'}
                        """)
                .with("base/1.yml", "a: first\nb: base\n")
                .with("base/2.yaml", "a: second\n")
                .with("base/notes.txt", "not: [yaml")
                .with("dev.json", "{\"b\": \"env\", \"c\": \"env\"}")
                .with("role.tfvars", "c = \"override\"\nd = \"override\"\n")
                .with("t.j2", "{{ [a, b, c, d, e, stackc.stack, stackc.environment, ansible_managed] | join(',') }}\n");
        assertThat(project.run("build", "-e", "e=extra").status()).isZero();
        assertThat(project.read("out/s/dev/o")).isEqualTo("second,env,override,file,extra,s,dev,Ansible managed\n");
        assertThat(project.has("out/s/dev/skipped")).isFalse();
    }

    @Test
    void extraVariablesComeInThreeForms() {
        Folder folder = new Folder(root).with("t.j2", "{{ [a, b, c, d, e] }}").with("more.yml", "d: 4\n");
        Run run = folder.run(
                "render", "t.j2", "-e", "a=1 b='two words' e={{ c + 1 }}", "-e", "{\"c\": 3}", "-e", "@more.yml");
        assertThat(run.out()).isEqualTo("['1', 'two words', 3, 4, 4]");
        assertThat(folder.run("render", "t.j2", "-e", "more.yml").status()).isEqualTo(2);
    }

    @Test
    void aChangeToAVariableLastsForOneFileOnly() {
        Folder project = new Folder(root)
                .with("stackc.yaml", "stacks: {s: {vars: [v.yml], files: {one: t.j2, two: t.j2}}}")
                .with("v.yml", "list: &list [1]\nalias: *list\nmade: '{{ list }}'\n")
                .with("t.j2", "{% set _ = list.append(2) %}{{ list }} {{ alias }} {{ made }}");
        project.run("build");
        assertThat(List.of(project.read("out/s/one"), project.read("out/s/two")))
                .containsOnly("[1, 2] [1] [1]");
    }

    @Test
    void aCycleIsReportedAsItsChain() {
        assertThat(oneFile(root, "o", "a: '{{ b }}'\nb: '{{ c }}'\nc: 'x{{ a }}'\n", "{{ a }}")
                        .diagnostics("build"))
                .containsExactly("error vars/cycle v.yml:1:4 a variable is made from itself: a -> b -> c -> a");
    }

    @Test
    void everyUndefinedVariableIsReportedWithItsChainAndSpelling() {
        Run run = oneFile(root, "o", "url: 'https://{{ hots }}/'\nhost: h\n", "{{ url }}\n{{ nothing }}\n")
                .run("build");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).isEqualTo("""
                error[template/undefined]: "hots" is undefined
                  --> v.yml:1:18
                  |
                1 | url: 'https://{{ hots }}/'
                  |                  ^^^^
                  = did you mean "host"?
                  = "url" is read at t.j2:1

                error[template/undefined]: "nothing" is undefined
                  --> t.j2:2:4
                  |
                2 | {{ nothing }}
                  |    ^^^^^^^

                2 errors, 0 warnings
                """);
    }

    @Test
    void variableFilesAreReadAsPeopleSaveThem() {
        for (String text : List.of("a: é\r\n", "\uFEFFa: é\n", "a: é", "{\t\"a\":\t\"é\"}")) {
            Folder project = oneFile(root, "o", text, "{{ a }}");
            assertThat(project.diagnostics("build")).isEmpty();
            assertThat(project.read("out/s/o")).isEqualTo("é");
        }
        assertThat(oneFile(root, "o", "", "x").diagnostics("build")).isEmpty();
    }

    @Test
    void eachUnusableFileHasItsOwnMessage() throws IOException {
        Folder project = oneFile(root, "o", "- a\n", "x");
        assertThat(project.diagnostics("build"))
                .containsExactly(
                        "error vars/invalid v.yml:1:1 a variable file must be a mapping of names to values, not a list");
        Files.write(root.resolve("v.yml"), "a: 1\nb: é\n".getBytes(StandardCharsets.ISO_8859_1));
        assertThat(project.diagnostics("build"))
                .containsExactly("error file/encoding v.yml:2:4 v.yml is not UTF-8 text: it holds the byte 0xE9");
        Files.write(root.resolve("v.yml"), "a: 1\n".getBytes(StandardCharsets.UTF_16));
        assertThat(project.diagnostics("build"))
                .containsExactly("error file/encoding v.yml:1:1 v.yml is UTF-16, not UTF-8");
        Files.delete(root.resolve("v.yml"));
        assertThat(project.diagnostics("build"))
                .containsExactly("error file/unreadable stackc.yaml:3:12 cannot read v.yml: no such file");
    }

    @Test
    void aRetypedScalarWarnsOnlyWhereItIsUsed() {
        String variables = "release: 3.10\nmode: 0644\nports: [22:22]\nunused: 1.50\nquoted: '3.10'\n";
        Folder project =
                oneFile(root, "o", variables, "{{ release }} {{ ports }} {{ quoted }}{% if mode > 1 %}{% endif %}");
        assertThat(project.diagnostics("build"))
                .containsExactlyInAnyOrder(
                        "warning value/retyped-scalar v.yml:1:10 YAML reads 3.10 as 3.1: the trailing zero is lost",
                        "warning value/retyped-scalar v.yml:2:7 YAML reads 0644 as 420: a leading zero makes it octal",
                        "warning value/retyped-scalar v.yml:3:9 YAML reads 22:22 as 1342: digits with colons are a number in base 60");
        assertThat(project.read("out/s/o")).isEqualTo("3.1 [1342] 3.10");
    }

    @Test
    void theStringFalseWarnsAsACondition() {
        assertThat(oneFile(root, "o", "", "{% if flag %}on{% endif %}{% if flag | bool %}{% endif %}")
                        .diagnostics("build", "-e", "flag=false"))
                .containsExactly(
                        "warning value/string-condition t.j2:1:7 this is the string \"false\", which counts as true");
    }

    @Test
    void escapingWarnsOnlyOutsideMarkup() {
        assertThat(oneFile(root, "o.xml", "a: r&d", "<a>{{ a | e }}</a>").diagnostics("build"))
                .isEmpty();
        assertThat(oneFile(root, "o.txt", "a: r&d", "{{ a | e }}").diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("warning value/html-escaped t.j2:1:8");
    }

    @Test
    void aSchemaBlamesTheVariableFile() {
        Folder project = oneFile(root, "o", "count: 2\nnmae: x\ncertificate: c\n", "x", "vars_schema: own.yaml")
                .with(
                        "shared.yaml",
                        "properties:\n  count: {enum: [1, 3], errorMessage: must be odd}\n  name: {type: string}\n")
                .with("own.yaml", """
                        $ref: shared.yaml
                        properties: {certificate: {type: string}}
                        unevaluatedProperties: false
                        allOf:
                          - if: {required: [certificate]}
                            then: {required: [key], errorMessage: a certificate needs its key}
                        """);
        assertThat(project.diagnostics("build"))
                .containsExactlyInAnyOrder(
                        "error vars/schema v.yml:1:8 count: must be odd",
                        "error vars/schema v.yml:2:1 \"nmae\" is not a variable that the schema knows",
                        "error vars/schema v.yml:3:1 a certificate needs its key");
    }

    @Test
    void aRefusalStandsAtTheValueSetLast() {
        Folder project = oneFile(
                        root, "o", "a: 1\nb: 2\n", "{{ refuse([a, b], 'they clash') }}", "environments: {e: [e.yml]}")
                .with("e.yml", "\nb: 1\n");
        assertThat(project.diagnostics("build")).containsExactly("error template/refused e.yml:2:4 they clash");
    }

    @Test
    void anInputIsReadFromItsFileAsPlainData() {
        Folder project = oneFile(
                root, "o", "", "{{ net.id }}", "inputs: {net: {from: network, file: 'net-{{ stackc.stack }}.yaml'}}");
        assertThat(project.run("build").err())
                .contains("cannot read net-s.yaml", "stackc outputs network --save writes it");
        project.with("net-s.yaml", "id: '{{ 1 + 1 }}'").run("build");
        assertThat(project.read("out/s/o")).isEqualTo("{{ 1 + 1 }}");
    }

    @Test
    void aRetypedScalarWarnsThroughFormatsAndVersionTests() {
        for (String template : List.of(
                "{{ 'v%s' % v }}", "{{ 'v{}'.format(v) }}", "{{ 'new' if v is version('3.9', '>') else 'old' }}")) {
            assertThat(oneFile(root, "o", "v: 3.10", template).diagnostics("build"))
                    .as(template)
                    .containsExactly(
                            "warning value/retyped-scalar v.yml:1:4 YAML reads 3.10 as 3.1: the trailing zero is lost");
        }
        assertThat(oneFile(root, "o", "v: 0644", "{{ '%o' % v }} {{ '{:o}'.format(v) }}")
                        .diagnostics("build"))
                .isEmpty();
    }
}
