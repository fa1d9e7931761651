package dev.stackc.lsp.assist;

import dev.stackc.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The YAML keys around a place, told by indentation alone, since a template is no YAML until it is rendered. */
final class Indentation {
    private static final Pattern ENTRY = Pattern.compile(
            "[ \uFEFF]*+(?:- +)*+[\"']?((?:\\{\\{.*?}}|::|[^\\s:\"'#{])++)[\"']?:(?:\\s++[\"']?([^\\s\"',#]*+).*+)?");
    private static final Pattern LEAD = Pattern.compile("[ \uFEFF]*+(?:- +)*+");

    private final SourceFile file;
    private final int line;
    private final List<Entry> ancestors = new ArrayList<>();

    /** A key, and the first word of its value. */
    record Entry(int line, int column, String key, String value) {}

    Indentation(Caret caret) {
        file = caret.file();
        line = file.line(caret.offset());
        int column = column(caret.lineBefore(caret.offset()));
        for (int above = line - 1; above > 0 && column > 0; above--) {
            Entry entry = entry(above);
            if (entry != null && entry.column() < column) {
                ancestors.add(0, entry);
                column = entry.column();
            }
        }
    }

    /** Outermost first. */
    List<Entry> ancestors() {
        return ancestors;
    }

    /** The entry on the place's own line. */
    @Nullable
    Entry own() {
        return entry(line);
    }

    /** The other entries of an entry's mapping. */
    List<Entry> siblings(Entry of) {
        List<Entry> siblings = new ArrayList<>();
        for (int step : new int[] {-1, 1}) {
            for (int at = of.line() + step; at > 0 && at <= file.lineCount(); at += step) {
                Entry entry = entry(at);
                if (entry != null && entry.column() < of.column()) {
                    break;
                }
                if (entry != null && entry.column() == of.column()) {
                    siblings.add(entry);
                }
            }
        }
        return siblings;
    }

    /** Whether nothing but indentation, dashes and a quote comes before a key's place. */
    static boolean startsEntry(String before) {
        return before.substring(column(before)).matches("[\"']?");
    }

    private @Nullable Entry entry(int number) {
        String text = file.lineSpan(number).text();
        Matcher matcher = ENTRY.matcher(text);
        return matcher.matches()
                ? new Entry(number, column(text), matcher.group(1), Objects.requireNonNullElse(matcher.group(2), ""))
                : null;
    }

    private static int column(String text) {
        Matcher lead = LEAD.matcher(text);
        return lead.lookingAt() ? lead.group().replace("\uFEFF", "").length() : 0;
    }
}
