package dev.stackc.playbook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Request;
import dev.stackc.document.JsonReader;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.YamlReader;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With any part of a case's variables made unknown, the build fails or still writes what Ansible wrote. */
class HiddenValueTest {
    private static final String UNKNOWN = "\"{{ lookup('pipe', 'true') }}\"";
    private static final int PARTS_PER_CASE = 3;

    @ParameterizedTest
    @ValueSource(strings = {"ansible-filters", "more-ansible-filters", "jinja-filters", "expressions", "language"})
    void anUnknownNeverChangesTheBytes(String cases, @TempDir Path root) throws IOException {
        Folder folder = new Folder(root)
                .with("stackc.yaml", "stacks: {s: {playbook: site.yml}}")
                .with(
                        "site.yml",
                        "- {hosts: localhost, vars_files: [v.yml], tasks: [template: {src: t.j2, dest: /r}]}");
        Random random = new Random(1);
        int refused = 0;
        for (String line : Files.readAllLines(Path.of("src/test/resources/cases/jinja", cases + ".jsonl"))) {
            Node example = JsonReader.read(SourceFile.of(cases, line)).root();
            if (example.get("expected") == null || example.get("files") != null) {
                continue;
            }
            String template = example.get("template").string();
            String variables = example.get("vars").string();
            List<Span> parts = partsRead(template, variables);
            Collections.shuffle(parts, random);
            for (Span part : parts.subList(0, Math.min(PARTS_PER_CASE, parts.size()))) {
                String end = variables.substring(part.end() - (part.text().endsWith("\n") ? 1 : 0));
                Compilation built = build(folder.with("t.j2", template)
                        .with("v.yml", variables.substring(0, part.start()) + UNKNOWN + end));
                if (built.failed()) {
                    refused++;
                } else {
                    assertThat(built.artifacts().get(0).text())
                            .as("%s without %s", example.get("name").string(), part.text())
                            .isEqualTo(example.get("expected").string());
                }
            }
        }
        assertThat(refused).isPositive();
    }

    private static List<Span> partsRead(String template, String variables) {
        List<Span> parts = new ArrayList<>();
        for (MapNode.Entry variable :
                YamlReader.read(SourceFile.of("v.yml", variables)).root().entries()) {
            if (template.contains(variable.name())) {
                addParts(variable.value(), parts);
            }
        }
        return parts;
    }

    private static void addParts(Node node, List<Span> parts) {
        parts.add(node.span());
        node.items().forEach(item -> addParts(item, parts));
        node.entries().forEach(entry -> addParts(entry.value(), parts));
    }

    private static Compilation build(Folder folder) {
        Compiler compiler = Compiler.open(folder.root(), Options.defaults().in(folder.root(), Map.of()));
        return compiler.compile(compiler.project().targets().get(0), Request.REAL.withoutValidation());
    }
}
