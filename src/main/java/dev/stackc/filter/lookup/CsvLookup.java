package dev.stackc.filter.lookup;

import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileEncoding;
import dev.stackc.source.Severity;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import dev.stackc.value.Subscript;
import dev.stackc.value.Value;
import java.util.List;

/** The {@code csvfile} lookup: a column of the first row that has the key, in Excel's dialect. */
final class CsvLookup {
    private static final List<String> OPTIONS = List.of("col", "keycol", "default", "delimiter", "file", "encoding");

    private final String text;
    private final char delimiter;
    private int offset;

    private CsvLookup(String text, char delimiter) {
        this.text = text.replace("\r\n", "\n").replace('\r', '\n');
        this.delimiter = delimiter;
    }

    static List<Value> run(SearchPath files, String term, LookupOptions options) {
        String key = options.takeInline(term, OPTIONS);
        if (key.isEmpty()) {
            throw Fault.evaluation("the csvfile lookup needs a key to look for");
        }
        String delimiter = options.string("delimiter", "TAB").replace("TAB", "\t");
        if (delimiter.length() != 1) {
            throw options.wrong("delimiter", "one character, or TAB");
        }
        SourceFile file = files.readEncoded(options.string("file", "ansible.csv"), options.string("encoding", "utf-8"));
        if (SearchPath.isStandIn(file)) {
            return List.of(Str.of(file.text() + "-" + key));
        }
        files.host().budget().spend(file.text().length() / 64);
        CsvLookup table = new CsvLookup(file.text(), delimiter.charAt(0));
        while (table.offset < table.text.length()) {
            ListValue row = table.nextRow();
            if (row.truthy()
                    && cell(row, options.integer("keycol", 0), file).str().equals(key)) {
                return List.of(cell(row, options.integer("col", 1), file));
            }
        }
        if (ByteOrderMark.starts(file.text())
                && ByteOrderMark.without(file.text()).replaceFirst("^\"", "").startsWith(key)) {
            files.host()
                    .taint(Diagnostic.of(
                                    FileEncoding.RULE,
                                    file.firstLine(),
                                    "as in Ansible, the byte-order mark counts as part of the first key, so the csvfile lookup misses this row")
                            .withSeverity(Severity.WARNING)
                            .note("save the file without one, or pass encoding='utf-8-sig'"));
        }
        Value fallback = options.optional("default");
        return fallback == null ? List.of() : fallback instanceof ListValue ? fallback.iterate() : List.of(fallback);
    }

    private static Value cell(ListValue row, long column, SourceFile file) {
        Value cell = Subscript.item(row, Int.of(column));
        if (cell == null) {
            throw Fault.evaluation("a row of " + file.name() + " has no column " + column)
                    .note("columns count from 0, and are separated by tabs unless delimiter= says otherwise");
        }
        return cell;
    }

    private ListValue nextRow() {
        ListValue row = new ListValue();
        if (!take('\n')) {
            do {
                row.add(Str.of(nextCell()));
            } while (take(delimiter));
            take('\n');
        }
        return row;
    }

    private String nextCell() {
        StringBuilder cell = new StringBuilder();
        boolean quoted = take('"');
        while (offset < text.length()
                && (quoted || (text.charAt(offset) != delimiter && text.charAt(offset) != '\n'))) {
            char c = text.charAt(offset++);
            if (quoted && c == '"' && !take('"')) {
                quoted = false;
            } else {
                cell.append(c);
            }
        }
        return cell.toString();
    }

    private boolean take(char expected) {
        boolean found = offset < text.length() && text.charAt(offset) == expected;
        offset += found ? 1 : 0;
        return found;
    }
}
