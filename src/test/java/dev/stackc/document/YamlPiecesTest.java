package dev.stackc.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class YamlPiecesTest {
    private static final String SAMPLE = """
            # A stack.
            ---
            version: 1
            text: |
              one

            Resources:
              # The first.
              A:
                Type: !Ref x
                List:
                - !Sub "a
                  b"
                - {k: [1, 2.5], e: }
              B: >+
                kept

              C:
              D: plain
                goes on
              E: !Join
                - ""
            items:
              - one
              - k: 0755
            Outputs:
                 O: {Value: true}
            """;

    /** Lines that mean something else, or break, by what stands around them. */
    private static final List<String> LINES = List.of(
            "",
            "# note",
            "# é",
            "#\u0007",
            "---",
            "...",
            "--- a",
            "%YAML 1.1",
            "%TAG ! tag:x,1:",
            "A: 1",
            "Outputs:",
            "1: a",
            "1.0: b",
            "k: &x [1]",
            "k2: *x",
            "&y k3: 1",
            "<<: {A: 2}",
            "m: {<<: {a: !T 1}, a: 2}",
            "- item",
            "? q",
            ": v",
            "word",
            "q: \"open",
            "close\"",
            "r: 'open",
            "s: close'",
            "f: [",
            "g: ]",
            "}",
            "b: |",
            "b2: |2",
            "b3: >-",
            "\tt: 1",
            "t:\tu",
            "\"quoted\": 1",
            "!T t: 1",
            "n: !T",
            "cr: 1\r",
            "cr: 1\rz: 2",
            "cr: 1\r...",
            "u: a\u2028v: b",
            "é: 😀",
            "\uFEFFw: 1",
            "d: {a: 1, a: 2}",
            "Section:",
            "Section: # note",
            "url: http://a?b",
            "[a]: b",
            "x: !!int y");

    private static String changed(Random random) {
        List<String> lines = new ArrayList<>(SAMPLE.lines().toList());
        for (int edits = random.nextInt(4); edits > 0; edits--) {
            int at = random.nextInt(lines.size());
            String margin = " ".repeat(List.of(0, 0, 1, 2, 2, 2, 4, 5).get(random.nextInt(8)));
            switch (random.nextInt(5)) {
                case 0 -> lines.remove(at);
                case 1 -> lines.set(at, margin + lines.get(at).strip());
                default -> lines.add(at + random.nextInt(2), margin + LINES.get(random.nextInt(LINES.size())));
            }
        }
        return String.join(random.nextInt(30) == 0 ? "\r\n" : "\n", lines) + (random.nextBoolean() ? "\n" : "");
    }

    private static List<Object> facts(Node node) {
        List<Object> facts = new ArrayList<>(List.of(node.span(), node.describe(), String.valueOf(node.tag())));
        if (node instanceof ScalarNode scalar) {
            facts.addAll(List.of(scalar.text(), scalar.style(), scalar.toValue().repr()));
        }
        node.items().forEach(item -> facts.add(facts(item)));
        node.entries().forEach(entry -> facts.add(List.of(facts(entry.key()), facts(entry.value()))));
        return facts;
    }

    private static Object outcome(SourceFile file, Function<SourceFile, Document> reader) {
        try {
            Document document = reader.apply(file);
            return List.of(
                    facts(document.root()),
                    document.tagged().stream().map(YamlPiecesTest::facts).toList(),
                    document.duplicates().stream()
                            .map(each -> each.second().span())
                            .toList());
        } catch (Fault fault) {
            return fault.diagnostics();
        }
    }

    @Test
    void itGivesWhatParsingTheWholeTextDoes() {
        Random random = new Random(1);
        YamlPieces pieces = new YamlPieces();
        for (int number = 0; number < 5000; number++) {
            SourceFile file = SourceFile.of("a.yaml", changed(random));
            assertThat(outcome(file, pieces::parse)).as(file.text()).isEqualTo(outcome(file, Document::parse));
        }
    }

    @Test
    void anEntryThatHasOnlyMovedIsNotParsedAgain() {
        YamlPieces pieces = new YamlPieces();
        Node first =
                pieces.parse(SourceFile.of("a", SAMPLE)).root().get("Resources").get("D");
        Node second = pieces.parse(SourceFile.of("b", SAMPLE.replace("  C:\n", "")))
                .root()
                .get("Resources")
                .get("D");
        assertThat(second.toValue()).isSameAs(first.toValue());
        assertThat(second.span().location()).isEqualTo("b:18");
    }
}
