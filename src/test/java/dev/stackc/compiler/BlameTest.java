package dev.stackc.compiler;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fault in an output is reported at the line that its author must change. */
class BlameTest {
    @TempDir
    Path root;

    @Test
    void aFaultIsTracedThroughRenderedIndentAndAnEmbeddedFile() {
        Folder project = new Folder(root)
                .with("stackc.yaml", "stacks: {s: {files: {user-data: u.j2, inner: {template: h.j2, kind: text}}}}")
                .with(
                        "u.j2",
                        "#cloud-config\nwrite_files:\n  - path: /hosts\n    content: |\n      {{ rendered('inner') | trim | indent(6) }}\n")
                .with("h.j2", "{% import 'm.j2' as m %}\n[a]\n{{ m.children() }}\n")
                .with("m.j2", "{% macro children() %}\n[b:children]\nmissing\n{% endmacro %}");
        assertThat(project.diagnostics("build"))
                .containsExactly("error inventory/undefined-group m.j2:3:1 the child group \"missing\" is not defined");
    }

    @Test
    void aWrongValueIsBlamedOnItsVariableFile() {
        Folder project = oneFile(
                root,
                "user-data",
                "\nupdate: '{{ choice }}'\nchoice: maybe\n",
                "#cloud-config\npackage_update: {{ update }}\n");
        assertThat(project.diagnostics("build"))
                .containsExactly(
                        "error cloud-config/schema v.yml:3:9 \"package_update\" must be a boolean, but this is a string");
        assertThat(project.run("build").err())
                .contains("= in s, user-data:2, package_update", "= the value is printed at t.j2:2");
    }

    @Test
    void anIndentedTagIsNamed() {
        assertThat(oneFile(root, "o.yaml", "", "a:\n  b: 1\n  {% if true %}\n  c: 2\n{% endif %}\n")
                        .run("build")
                        .err())
                .contains("--> t.j2:4:", "the tag at t.j2:3 is indented");
    }

    @Test
    void aValueThatLeavesItsBlockSuggestsIndent() {
        assertThat(oneFile(root, "o.yaml", "script: \"one\\ntwo\\n\"", "a:\n  b: |\n    {{ script }}\n  c: 1\n")
                        .run("build")
                        .err())
                .contains("--> t.j2:3:5", "add | indent(4)");
    }

    @Test
    void anotherFileThatLeavesItsBlockSuggestsIndent() {
        Folder project = oneFile(root, "x: x.j2, o.yaml", "", "a:\n  b: |\n    {{ rendered('x') }}\n  c: 1\n")
                .with("x.j2", "one\ntwo\n");
        assertThat(project.run("build").err()).contains("the value at t.j2:3 has several lines", "add | indent(4)");
    }

    @Test
    void aPythonListInJsonSuggestsToJson() {
        assertThat(oneFile(root, "o.json", "names: [a]", "{\n  \"names\": {{ names }}\n}\n")
                        .run("build")
                        .err())
                .contains("error[json/syntax]", "--> t.j2:2:12", "add | to_json");
    }

    @Test
    void filesThatRenderEachOtherAreOneFault() {
        Folder project = oneFile(root, "b: b.j2, a", "", "{{ rendered('b') }}").with("b.j2", "{{ rendered('a') }}");
        assertThat(project.diagnostics("build"))
                .containsExactly("error template/evaluation t.j2:1:4 a file is rendered into itself: b -> a -> b");
    }

    @Test
    void anIgnoreCommentExcusesOneLineAndLeavesTheBytes() {
        Folder project = oneFile(root, "o.yaml", "", "a: 1\n{# stackc: ignore yaml/duplicate-key #}\na: 2\na: 3\n");
        assertThat(project.diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("warning yaml/duplicate-key t.j2:4:1");
        assertThat(project.read("out/s/o.yaml")).isEqualTo("a: 1\na: 2\na: 3\n");
    }

    @Test
    void aMisspeltIgnoreCommentIsPointedOut() {
        assertThat(oneFile(root, "o.yaml", "", "a: 1\n{# stackc: ignore yaml/duplicate-keys #}\na: 2\n")
                        .run("build")
                        .err())
                .contains("the comment above ignores \"yaml/duplicate-keys\"");
    }

    @Test
    void rulesAndStrictDecideWhatFails() {
        String twice = "a: 1\na: 2\n";
        assertThat(oneFile(root, "o.yaml", "", twice).run("build", "--strict").status())
                .isEqualTo(1);
        assertThat(oneFile(root, "o.yaml", "", twice, "rules: {yaml/duplicate-key: error}")
                        .run("build")
                        .status())
                .isEqualTo(1);
        assertThat(root.resolve("out")).doesNotExist();
        assertThat(oneFile(root, "o.yaml", "", twice, "rules: {yaml/duplicate-key: off}")
                        .diagnostics("build", "--strict"))
                .isEmpty();
    }

    @Test
    void anOutputMustSatisfyItsSchema() {
        Folder project = new Folder(root)
                .with("stackc.yaml", "stacks: {s: {files: {o.json: {template: t.j2, schema: s.json}}}}")
                .with("s.json", "{\"properties\": {\"port\": {\"type\": \"integer\"}}}")
                .with("t.j2", "{\n\"port\": \"80\"}");
        assertThat(project.diagnostics("build"))
                .containsExactly("error output/schema t.j2:2:9 port: string found, integer expected");
    }

    @Test
    void aMacroServesAsAFilter() {
        Folder project = oneFile(root, "o", "", "{{ ['a'] | map('shout', '!') | list }}");
        assertThat(project.run("build").err()).contains("there is no filter \"shout\"", "filters: in stackc.yaml");
        project.with("stackc.yaml", project.read("stackc.yaml") + "filters: [f.j2]\n")
                .with("f.j2", "{% macro shout(text, end) %}{{ text | upper }}{{ end }}{% endmacro %}")
                .run("build");
        assertThat(project.read("out/s/o")).isEqualTo("['A!']");
    }

    @Test
    void aValueWithoutIndentIsOneFaultHoweverManyLinesItDisplaces() {
        String template =
                "heat_template_version: rocky\nresources:\n  a:\n    type: OS::Heat::Value\n    properties:\n      value: |\n        {{ text }}\n";
        assertThat(oneFile(root, "o.yaml", "text: \"first\\npackages: []\\nruncmd: []\"", template)
                        .diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error heat/structure t.j2:7:");
    }

    @Test
    void aCommentInJsonIsNamedWithoutTheParsersOwnSwitches() {
        assertThat(oneFile(root, "o.json", "", "{\n// why\n}\n").diagnostics("build"))
                .singleElement()
                .asString()
                .endsWith("JSON has no comments");
    }
}
