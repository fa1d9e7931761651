package dev.stackc.filter.jinja;

import dev.stackc.python.Letters;
import dev.stackc.python.Splitting;
import dev.stackc.source.Unsupported;
import dev.stackc.value.Printing;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Python's {@code pformat}. It does not know Ansible's lists and dicts, so it breaks up only long strings. */
final class PrettyPrinting {
    private static final int WIDTH = 80;

    private PrettyPrinting() {}

    static String format(Value value) {
        if (value instanceof Tuple && Str.of(value.repr()).length() > WIDTH) {
            throw Unsupported.fault("pprint cannot break up a long tuple").note("add | list");
        }
        if (!(value instanceof Str string) || string.isMarkup() || width(string.text()) <= WIDTH) {
            return value.repr();
        }
        List<String> pieces = new ArrayList<>();
        List<Str> lines = Splitting.lines(string, true);
        for (int i = 0; i < lines.size(); i++) {
            wrap(lines.get(i).text(), i == lines.size() - 1, pieces);
        }
        String quoted = pieces.stream().map(Printing::quote).collect(Collectors.joining("\n "));
        return pieces.size() == 1 ? quoted : "(" + quoted + ")";
    }

    private static void wrap(String line, boolean last, List<String> pieces) {
        int start = 0;
        int fitted = 0;
        for (int end = 1; end <= line.length(); end++) {
            boolean atEnd = end == line.length();
            if (atEnd || (Letters.isSpace(line.charAt(end - 1)) && !Letters.isSpace(line.charAt(end)))) {
                int room = WIDTH - (atEnd && last ? 2 : 1);
                if (fitted > start && width(line.substring(start, end)) > room) {
                    pieces.add(line.substring(start, fitted));
                    start = fitted;
                }
                fitted = end;
            }
        }
        pieces.add(line.substring(start));
    }

    private static int width(String text) {
        return Str.of(Printing.quote(text)).length();
    }
}
