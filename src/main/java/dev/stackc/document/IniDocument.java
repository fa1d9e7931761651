package dev.stackc.document;

import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * An INI file as Python's {@code configparser} reads it, except that nothing is refused here: what is neither a
 * header nor an entry is listed, for the dialect to judge.
 *
 * @param stray lines with no {@code =} or {@code :}, and headers that are not closed
 */
public record IniDocument(List<Entry> entries, List<Span> headers, List<Span> stray) {
    /** A key and its value, which takes in any more indented lines after it. The section is empty before the first header. */
    public record Entry(String section, Span key, Span value) {}

    public static IniDocument parse(SourceFile file) {
        IniDocument document = new IniDocument(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        String section = "";
        int entryColumn = Integer.MAX_VALUE;
        for (int number = 1; number <= file.lineCount(); number++) {
            Span line = file.lineSpan(number).stripped();
            String text = line.text();
            int column = line.start() - file.lineSpan(number).start();
            if (text.isEmpty() || text.startsWith("#") || text.startsWith(";")) {
                continue;
            }
            if (column > entryColumn) {
                Entry last = document.entries.remove(document.entries.size() - 1);
                document.entries.add(
                        new Entry(last.section(), last.key(), last.value().to(line)));
            } else if (text.startsWith("[") && text.lastIndexOf(']') > 1) {
                Span name = file.span(line.start() + 1, line.start() + text.lastIndexOf(']'));
                document.headers.add(name);
                section = name.text();
                entryColumn = Integer.MAX_VALUE;
            } else {
                entryColumn = document.addEntry(section, line) ? column : Integer.MAX_VALUE;
            }
        }
        return document;
    }

    private boolean addEntry(String section, Span line) {
        String text = line.text();
        int delimiter = text.replace(':', '=').indexOf('=');
        if (delimiter <= 0 || text.startsWith("[")) {
            stray.add(line);
            return false;
        }
        int at = line.start() + delimiter;
        entries.add(new Entry(
                section,
                line.file().span(line.start(), at).stripped(),
                line.file().span(at + 1, line.end()).stripped()));
        return true;
    }

    /** The entries that repeat a key of their section, whatever its case. */
    public List<Entry> repeats() {
        Set<List<String>> seen = new HashSet<>();
        List<Entry> repeats = new ArrayList<>();
        for (Entry entry : entries) {
            if (!seen.add(List.of(entry.section(), entry.key().text().toLowerCase(Locale.ROOT)))) {
                repeats.add(entry);
            }
        }
        return repeats;
    }
}
