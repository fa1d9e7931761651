package dev.stackc.compiler;

import dev.stackc.source.CoreRule;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.Arrays;
import java.util.List;

/** Finds {@code stackc: ignore RULE} comments, which stand alone on the lines before the one that they excuse. */
final class IgnoreComments {
    private static final String MARK = "stackc: ignore ";

    private IgnoreComments() {}

    static boolean excuse(String rule, Span span) {
        SourceFile file = span.file();
        for (int number = span.line() - 1; number >= 1; number--) {
            String line = file.lineSpan(number).text().strip();
            int mark = line.indexOf(MARK);
            if (mark < 0
                    || !List.of("#", "{#", "{#-", ";", "<!--")
                            .contains(line.substring(0, mark).strip())) {
                return false;
            }
            if (List.of(line.substring(mark + MARK.length()).split("[\\s,#]+", -1))
                    .contains(rule)) {
                return Arrays.stream(CoreRule.values())
                        .noneMatch(fixed -> fixed.id().equals(rule));
            }
        }
        return false;
    }
}
