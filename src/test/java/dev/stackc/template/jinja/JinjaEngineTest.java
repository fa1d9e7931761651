package dev.stackc.template.jinja;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the rendering cases cannot show: the places, words and warnings that go with the bytes. */
class JinjaEngineTest {
    @TempDir
    Path root;

    private List<String> diagnostics(String template) {
        return new Folder(root)
                .with("stackc.yaml", "stacks: {s: {vars: [v.yaml], files: {f.yaml: t.j2}}}")
                .with("v.yaml", "name: web01\nsite: {items: [1]}\n")
                .with("t.j2", template)
                .diagnostics("build");
    }

    @Test
    void aFailureIsReportedOnceWhereItHappenedAndNotWhereItIsUsed() {
        assertThat(diagnostics("{% set x = name | abs %}\na: {{ x }}\nb: {{ x | default(1) }}\n"))
                .containsExactly("error template/evaluation t.j2:1:19 abs needs a number, not a str");
    }

    @Test
    void indentAndTrimKeepTheSourceMap() {
        String template = "{% set body %}\n\na: 1\na: 2\n{% endset %}\ntop:\n  {{ body | trim | indent(2) }}\n";

        assertThat(diagnostics(template)).singleElement().asString().startsWith("warning yaml/duplicate-key t.j2:4:1");
    }

    @Test
    void textThatMarkupEscapesEarnsAWarning() {
        assertThat(diagnostics("a: {{ (name | e) + '&' }}\n"))
                .singleElement()
                .asString()
                .startsWith("warning value/html-escaped t.j2:1:");
        assertThat(diagnostics("a: {{ name | e }}\n")).isEmpty();
    }

    @Test
    void printingTheNamespaceFunctionEarnsAWarning() {
        assertThat(diagnostics("a: {{ namespace }}\n"))
                .singleElement()
                .asString()
                .startsWith("warning value/printed-class t.j2:1:7");
    }

    @Test
    void saysWhenAMethodHidesAKeyOrALaterSetHidesAVariable() {
        assertThat(diagnostics("{% for i in site.items %}{% endfor %}"))
                .containsExactly("error template/evaluation t.j2:1:13 cannot loop over the method \"items\" of a dict");
        assertThat(diagnostics("{% for i in [1] %}{{ name }}{% endfor %}{% set name = 1 %}"))
                .containsExactly("error template/undefined t.j2:1:22 \"name\" is read before this template sets it");
    }
}
