package dev.stackc.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.source.SourceFile;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssistanceTest extends EditorSession {
    private static final String BUCKET = "Resources:\n  B:\n    Properties:\n      %s\n    Type: AWS::S3::Bucket\n";

    private String hover(String name, String marked) throws Exception {
        Hover hover =
                Editor.await(editor.documents().hover(new HoverParams(editor.id(name), editor.type(name, marked))));
        return hover == null ? null : hover.getContents().getRight().getValue();
    }

    private List<String> completions(String name, String marked) throws Exception {
        CompletionParams params = new CompletionParams(editor.id(name), editor.type(name, marked));
        return Editor.await(editor.documents().completion(params)).getLeft().stream()
                .map(CompletionItem::getLabel)
                .toList();
    }

    private List<String> definitions(String name, String marked) throws Exception {
        DefinitionParams params = new DefinitionParams(editor.id(name), editor.type(name, marked));
        return places(Editor.await(editor.documents().definition(params)).getLeft());
    }

    private static List<String> places(List<? extends Location> locations) {
        return locations.stream()
                .map(each -> each.getUri().replaceFirst(".*/", "") + ":"
                        + (each.getRange().getStart().getLine() + 1))
                .toList();
    }

    @Test
    void hoverGivesAVariablesValueInEachEnvironment() throws Exception {
        String expected = """
                `volume_size`

                - `app/dev, app/test`: `10`, set at `vars.yaml:1`
                - `app/prod`: `100`, set at `prod.yaml:1`""";
        assertThat(hover("notes.j2", "{{ volu^me_size }}")).isEqualTo(expected);
        assertThat(hover("prod.yaml", "vol^ume_size: 100\n")).isEqualTo(expected);
        assertThat(hover("notes.j2", "{{ network.dns[0].h^ost }}")).contains("`'a'`, set at `vars.yaml:4`");
        assertThat(hover("notes.j2", "volu^me_size")).isNull();
    }

    @Test
    void noAnswerHoldsASecret() throws Exception {
        assertThat(hover("notes.j2", "{{ tok^en }}")).contains("(secret)").doesNotContain("real-token");
        assertThat(rendered("notes.j2", 0).get("text").toString()).startsWith("stackc-stand-in");
    }

    @Test
    void hoverExplainsTypesPropertiesAndProjectKeys() throws Exception {
        assertThat(hover("stack.j2", STACK.replace("Cinder", "Cin^der")))
                .contains("OS::Cinder::Volume", "attributes:", "docs.openstack.org");
        assertThat(hover("stack.j2", STACK.replace("size:", "availability_z^one:")))
                .contains("string", "a change replaces the resource");
        assertThat(hover("stack.j2", BUCKET.formatted("Bucket^Name: x")))
                .contains("a change replaces the resource", "aws-resource-s3-bucket.html");
        assertThat(hover("stackc.yaml", "stacks:\n  app:\n    over^rides: []\n"))
                .contains("Variable files that win");
    }

    @Test
    void definitionLeadsToSettingsLocalsFiltersAndFiles() throws Exception {
        assertThat(definitions("notes.j2", "{{ volume_s^ize }}")).containsExactly("vars.yaml:1", "prod.yaml:1");
        assertThat(definitions("notes.j2", "{{ network.ci^dr }}")).containsExactly("vars.yaml:3");
        assertThat(definitions("notes.j2", "{{ * }}\n{% for item in [] %}\n{{ it^em }}"))
                .containsExactly("notes.j2:2");
        assertThat(definitions("notes.j2", "{{ 'a' | sho^ut }}")).containsExactly("filters.j2:1");
        assertThat(definitions("notes.j2", "{% include 'sta^ck.j2' %}")).containsExactly("stack.j2:1");
    }

    @Test
    void referencesIncludeBranchesThatNoTargetTakes() throws Exception {
        Position place = editor.type("prod.yaml", "volume^_size: 100\n");
        ReferenceParams params = new ReferenceParams(editor.id("prod.yaml"), place, new ReferenceContext(true));
        assertThat(places(Editor.await(editor.documents().references(params))))
                .containsExactlyInAnyOrder("vars.yaml:1", "prod.yaml:1", "stack.j2:6", "notes.j2:2");
    }

    @Test
    void everyPlaceInAnOddTextGetsAnAnswer() throws Exception {
        String text =
                "\uFEFF.a\r\n- - 'é😀': {{.[0].b|\r{% is type: OS::\n  properties:\n\t:: network.dns[9].x }} ./ when: .";
        editor.type("stack.j2", text);
        for (int offset = 0; offset <= text.length(); offset++) {
            Position place = Positions.range(SourceFile.of("", text).span(offset, offset), true)
                    .getStart();
            assertThat(Editor.await(editor.documents().completion(new CompletionParams(editor.id("stack.j2"), place))))
                    .isNotNull();
            assertThat(Editor.await(editor.documents().definition(new DefinitionParams(editor.id("stack.j2"), place))))
                    .isNotNull();
            Editor.await(editor.documents().hover(new HoverParams(editor.id("stack.j2"), place)));
        }
        assertThat(hover("stack.j2", "^")).isNull();
        assertThat(editor.shown).isEmpty();
    }

    @Test
    void completesInAHalfTypedTag() throws Exception {
        assertThat(completions("notes.j2", "{% set local = 1 %}\n{{ vol^"))
                .contains("volume_size", "local", "range")
                .doesNotContain("upper");
        assertThat(completions("notes.j2", "{{ network.^")).containsExactly("cidr", "dns");
        assertThat(completions("notes.j2", "{{ network | ^"))
                .contains("to_json", "shout")
                .doesNotContain("network");
        assertThat(completions("notes.j2", "{% if network is not ^")).contains("defined");
        assertThat(completions("vars.yaml", "volume_size: 10\nother: \"{{ ^")).contains("network");
    }

    @Test
    void completesTypesPropertiesAndValues() throws Exception {
        assertThat(completions("stack.j2", HEAD + "    type: OS::No^")).contains("OS::Nova::Server");
        assertThat(completions("stack.j2", STACK + "{% if x %}\n      ^"))
                .contains("volume_type")
                .doesNotContain("flavor");
        assertThat(
                        completions(
                                "stack.j2",
                                HEAD
                                        + "    type: OS::Nova::Server\n    properties:\n      networks:\n        - port: a\n          ^"))
                .contains("fixed_ip");
        assertThat(completions("stack.j2", "Resources:\n  B:\n    Type: ^")).contains("AWS::S3::Bucket");
        assertThat(completions("stack.j2", BUCKET.formatted("^")))
                .contains("BucketName")
                .doesNotContain("Arn");
        assertThat(completions("stack.j2", BUCKET.formatted("VersioningConfiguration:\n        Status: ^")))
                .containsExactlyInAnyOrder("Enabled", "Suspended");
        assertThat(completions("stackc.yaml", "stacks:\n  app:\n    deploy:\n      ^"))
                .contains("parameters");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            size: {{ volume_sise }} => size: {{ volume_size }}
            size: {{ volume_size | intt }} => size: {{ volume_size | int }}
            name: {{ network.cidrr }} => name: {{ network.cidr }}
            volume_typ: fast => volume_type: fast
            """)
    void aQuickFixMendsASpelling(String wrong, String right) throws Exception {
        String start = STACK.replace(
                "size: {{ volume_size }}\n", wrong.startsWith("size") ? "name: x\n      " : "size: 1\n      ");
        assertThat(fixed("stack.j2", start + wrong + "\n", 6)).isEqualTo(start + right + "\n");
    }

    @Test
    void aQuickFixAddsTheFilterOrQuotesThatANoteNames() throws Exception {
        editor.type("stackc.yaml", "stacks: {app: {vars: [vars.yaml], files: {a.json: notes.j2}}}");
        assertThat(fixed("notes.j2", "{\"a\": {{ network.dns }}}\n", 0))
                .isEqualTo("{\"a\": {{ network.dns | to_json }}}\n");
        editor.type("notes.j2", "[{{ release }}]");
        assertThat(fixed("vars.yaml", "release: 3.10\n", 0)).isEqualTo("release: \"3.10\"\n");
    }

    private String fixed(String name, String text, int line) throws Exception {
        editor.type(name, text);
        TextEdit edit = editor.actions(name, line)
                .get(0)
                .getEdit()
                .getChanges()
                .get(editor.id(name).getUri())
                .get(0);
        return text.substring(0, Positions.offset(text, edit.getRange().getStart()))
                + edit.getNewText()
                + text.substring(Positions.offset(text, edit.getRange().getEnd()));
    }

    private Map<?, ?> rendered(String name, int choice) throws Exception {
        Command command = editor.actions(name, 0).get(choice).getCommand();
        return (Map<?, ?>) Editor.await(editor.server
                .getWorkspaceService()
                .executeCommand(new ExecuteCommandParams(command.getCommand(), command.getArguments())));
    }

    @Test
    void aCommandShowsWhatUnsavedTextRendersTo() throws Exception {
        editor.type("notes.j2", "size {{ volume_size }}\n");
        assertThat(editor.actions("notes.j2", 0))
                .extracting(CodeAction::getTitle)
                .hasSize(3)
                .endsWith("Show notes.txt as rendered for app/prod");

        assertThat(rendered("notes.j2", 2).get("text")).isEqualTo("size 100\n");
        assertThat(OpenDocuments.path(editor.shown.get(0))).hasContent("size 100\n");
    }
}
