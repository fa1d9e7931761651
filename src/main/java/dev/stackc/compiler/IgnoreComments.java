package dev.stackc.compiler;

import dev.stackc.check.suite.Rules;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds {@code stackc: ignore RULE} comments, which stand alone on the lines before the one that they excuse. */
final class IgnoreComments {
    private static final String MARK = "stackc: ignore ";

    /** A longer line is data, and would be read again for each fault below it. */
    private static final int LONGEST = 2000;

    private IgnoreComments() {}

    static boolean excuse(String rule, Span span) {
        return named(span).contains(rule) && !Rules.isCore(rule);
    }

    /** A note for a fault that a comment was meant to excuse, but for its spelling. */
    static @Nullable String nearMiss(String rule, Span span) {
        String written = Spelling.nearest(rule, named(span));
        return written == null ? null : "the comment above ignores \"" + written + "\", which is not this rule's id";
    }

    private static List<String> named(Span span) {
        List<String> rules = new ArrayList<>();
        for (int number = span.line() - 1; number >= 1; number--) {
            Span whole = span.file().lineSpan(number);
            String line =
                    whole.end() - whole.start() > LONGEST ? "" : whole.text().strip();
            int mark = line.indexOf(MARK);
            if (mark < 0
                    || !List.of("#", "{#", "{#-", ";", "<!--")
                            .contains(line.substring(0, mark).strip())) {
                break;
            }
            rules.addAll(List.of(line.substring(mark + MARK.length()).split("[\\s,#]+", -1)));
        }
        return rules;
    }
}
