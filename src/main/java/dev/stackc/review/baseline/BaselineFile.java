package dev.stackc.review.baseline;

import dev.stackc.check.review.BaselineInvalid;
import dev.stackc.document.Document;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.Str;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The form of a baseline: JSON with one finding a line, sorted, so that it merges and reviews well. */
final class BaselineFile {
    private BaselineFile() {}

    /** So many alike findings, recorded at a place in the file. */
    record Recorded(int count, Span place) {}

    static Map<FindingKey, Recorded> read(SourceFile file) {
        Map<FindingKey, Recorded> entries = new LinkedHashMap<>();
        if (ByteOrderMark.without(file.text()).isBlank()) {
            return entries;
        }
        Node root = Document.parse(file).root();
        if (!(root.get("version") instanceof ScalarNode version)
                || !(root.get("findings") instanceof ListNode findings)) {
            throw new Fault(BaselineInvalid.RULE, file.firstLine(), file.name() + " is not a baseline")
                    .note("to make one, name a new file and pass --update-baseline");
        }
        if (!version.text().equals("1")) {
            throw new Fault(
                    BaselineInvalid.RULE, version.span(), "this release of stackc reads baselines of version 1");
        }
        for (Node entry : findings.items()) {
            FindingKey finding = new FindingKey(
                    text(entry, "target"),
                    text(entry, "file"),
                    text(entry, "rule"),
                    text(entry, "at"),
                    text(entry, "message"));
            String count = text(entry, "count");
            if (!count.matches("[1-9]\\d{0,8}")) {
                throw new Fault(BaselineInvalid.RULE, entry.span(), "\"count\" must be a whole number above 0");
            }
            // A merge may have kept a line twice, which must not hold back twice as much.
            entries.putIfAbsent(finding, new Recorded(Integer.parseInt(count), entry.span()));
        }
        return entries;
    }

    private static String text(Node entry, String key) {
        if (entry.get(key) instanceof ScalarNode scalar) {
            return scalar.text();
        }
        throw new Fault(BaselineInvalid.RULE, entry.span(), "an entry of a baseline needs " + Wording.quote(key));
    }

    static String write(Map<FindingKey, Integer> counts) {
        return counts.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(FindingKey.ORDER))
                .map(entry -> "\n" + JsonWriter.compact(described(entry.getKey(), entry.getValue())))
                .collect(Collectors.joining(",", "{\"version\": 1, \"findings\": [", "\n]}\n"));
    }

    private static Dict described(FindingKey finding, int count) {
        return Dict.of("target", Str.of(finding.target()))
                .with("file", Str.of(finding.file()))
                .with("rule", Str.of(finding.rule()))
                .with("at", Str.of(finding.at()))
                .with("message", Str.of(finding.message()))
                .with("count", Int.of(count));
    }
}
