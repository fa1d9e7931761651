package dev.stackc.cli.report.rule;

import dev.stackc.cli.report.Paint;
import dev.stackc.source.Rule;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What {@code stackc rule} prints. */
public final class RuleText {
    private RuleText() {}

    /** A line for each, with the first sentence of its explanation. */
    public static String list(List<Rule> rules) {
        int width = rules.stream().mapToInt(rule -> rule.id().length()).max().orElse(1);
        StringBuilder text = new StringBuilder();
        for (Rule rule : rules) {
            String summary =
                    plain(rule.explanation()).strip().replaceAll("\\s+", " ").split("(?<=\\.) (?=[A-Z])", 2)[0];
            text.append(String.format(
                    Locale.ROOT,
                    "%-" + width + "s  %-7s  %s\n",
                    rule.id(),
                    rule.severity().label(),
                    summary));
        }
        return text.toString();
    }

    /** The text reads as Markdown too, since files are indented. */
    public static String explain(Rule rule, boolean markdown) {
        StringBuilder text = new StringBuilder(markdown ? "# " : "")
                .append(rule.id())
                .append(" (")
                .append(rule.severity().label())
                .append(rule.isAdjustable() ? ")\n\n" : "; no setting changes it)\n\n")
                .append((markdown ? rule.explanation() : wrapped(plain(rule.explanation()))).strip())
                .append('\n');
        Rule.Example example = rule.example();
        if (example.wrong().isEmpty()) {
            return text.append("\nThere is no example. ")
                    .append(example.obstacle())
                    .append('\n')
                    .toString();
        }
        text.append("\nWrong, as `stackc ").append(example.arguments()).append("` shows:\n");
        append(example.wrong(), text);
        text.append("\nRight:\n");
        append(example.right(), text);
        return text.toString();
    }

    private static void append(Map<String, String> files, StringBuilder text) {
        files.forEach((path, content) -> {
            text.append("\n  ").append(path).append("\n\n");
            // Some faults are characters that cannot be seen.
            for (String line : content.stripTrailing().split("\n", -1)) {
                String shown = line.replace("\r", "<CR>").replace("\uFEFF", "<BOM>");
                text.append(line.isEmpty() ? "" : "    ")
                        .append(Paint.printable(shown))
                        .append('\n');
            }
        });
    }

    private static String wrapped(String text) {
        return text.replaceAll("(?m)(?=.{101})(.{1,100}) ", "$1\n");
    }

    /** Without the targets of links, which are the manual's. */
    private static String plain(String markdown) {
        return markdown.replaceAll("\\[([^\\]\\[]+)]\\([\\w./#:-]+\\)", "$1");
    }
}
