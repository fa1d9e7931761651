package dev.stackc.python.regex;

import dev.stackc.source.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;

/** A replacement as {@code re.sub} reads it: text, escapes, {@code \1} and {@code \g<name>}. */
final class Replacement {
    /** The text before each group, and after the last. */
    private final List<String> texts = new ArrayList<>();

    private final List<Integer> groups = new ArrayList<>();

    Replacement(String source, PythonRegex regex) {
        Cursor cursor = new Cursor(source, "replacement");
        StringBuilder text = new StringBuilder();
        while (!cursor.atEnd()) {
            if (!cursor.take("\\")) {
                text.appendCodePoint(cursor.next());
                continue;
            }
            int octal = cursor.octal();
            String group = octal >= 0 ? "" : cursor.take("g<") ? named(cursor) : cursor.digits(10, 2);
            if (group.isEmpty()) {
                text.append(octal >= 0 ? Character.toString(octal) : escape(cursor));
            } else {
                groups.add(regex.group(group));
                texts.add(text.toString());
                text.setLength(0);
            }
        }
        texts.add(text.toString());
    }

    private static String named(Cursor cursor) {
        String name = cursor.until('>');
        if (name.isEmpty()) {
            throw cursor.invalid("the group has no name");
        }
        return name;
    }

    private static String escape(Cursor cursor) {
        int c = cursor.next();
        if (Cursor.control(c) >= 0) {
            return Character.toString(Cursor.control(c));
        }
        if (Cursor.isAsciiLetter(c)) {
            throw cursor.invalid("\\" + Character.toString(c) + " is no escape");
        }
        return c == '\\' ? "\\" : "\\" + Character.toString(c);
    }

    void expand(MatchResult match, StringBuilder out) {
        for (int i = 0; i < texts.size(); i++) {
            String group = i < groups.size() ? match.group(groups.get(i)) : null;
            out.append(texts.get(i)).append(group == null ? "" : group);
            Limit.STRING.check(out.length());
        }
    }
}
