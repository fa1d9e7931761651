package dev.stackc.review.summary;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Markdown form, as a CommonMark parser reads it. */
class CommentTest {
    @TempDir
    Path root;

    @Test
    void usersTextStaysText() {
        String odd = "<img src=x> | `a` ``` @octocat [l](http://e) **b** </details>\\n# head\\r```";
        PullRequest change = PullRequest.in(root)
                .replace("stack.j2", "{{ volume_name }}", "{{ volume_name | to_json }}")
                .replace("stack.j2", "size: {{ size }}", "size: 1\n      description: {{ note | to_json }}")
                .replace("stackc.yaml", "stack.j2}", "stack.j2, notes: notes.j2}")
                .with("notes.j2", "{{ note }}\n" + "line\n".repeat(3))
                .with("vars.yaml", "volume_name: \"" + odd + "\"\nnote: a\n")
                .commit()
                .with("vars.yaml", "volume_name: \"2" + odd + "\"\nnote: \"" + odd.repeat(40) + "\"\n")
                .replace("stack.j2", "Neutron::Net", "Neutron::Net\n    \"" + odd + "\": 1");

        String html = HtmlRenderer.builder()
                .build()
                .render(Parser.builder().build().parse(change.review("markdown").out()));

        assertThat(html).contains("@octocat", "<details>");
        assertThat(html.replaceAll("(?s)<code[^>]*>.*?</code>", ""))
                .doesNotContain("img", "@", "|", "http", "head", "`");
    }

    @Test
    void aLongChangeThatFitsIsFoldedAndNotCut() {
        PullRequest change = PullRequest.in(root)
                .with("stack.j2", "a\n")
                .commit()
                .with("stack.j2", "line\n".repeat(200) + "the end\n");
        assertThat(change.review("markdown").out())
                .contains("<details>", "+the end")
                .doesNotContain("Cut to fit");
    }

    @ParameterizedTest
    @CsvSource({
        "100, the values of, true",
        "200, the last, true",
        "500, the verdict has names only, true",
        "1200, only counted, false"
    })
    void isCutToFitAndKeepsTheVerdict(int volumes, String said, boolean allNamed) {
        String template = "heat_template_version: 2016-10-14\nresources:\n{% for n in range(" + volumes
                + ") %}\n  {{ 'v' * 64 }}{{ n }}:\n    type: OS::Swift::Container\n"
                + "    properties: {name: \"{{ volume_name * (50 if " + volumes
                + " < 200 else 1) }}{{ n }}\"}\n{% endfor %}\n";
        PullRequest change = PullRequest.in(root)
                .replace("stackc.yaml", "test: [], prod: [prod.yaml]", "")
                .with("stack.j2", template)
                .commit()
                .replace("vars.yaml", "data", "other");

        String comment = change.review("markdown").out();

        assertThat(comment.length()).isBetween(40_000, 65_536);
        assertThat(comment)
                .startsWith("## Stack review: loses data (" + volumes + ")")
                .contains("**Cut to fit a comment:**", said);
        assertThat(comment.contains("> - `" + "v".repeat(64) + (volumes - 1) + "`"))
                .isEqualTo(allNamed);
    }
}
