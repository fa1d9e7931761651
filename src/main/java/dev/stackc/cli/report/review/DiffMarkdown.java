package dev.stackc.cli.report.review;

import dev.stackc.cli.report.Paint;
import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.TargetDiff;
import java.util.ArrayList;
import java.util.List;

/** A target's changes for a pull request. Users' text appears only as code, so it cannot link, mention or format. */
public final class DiffMarkdown {
    private static final Paint PLAIN = new Paint(false);

    private DiffMarkdown() {}

    public static String of(String from, String to, String remark, TargetDiff diff) {
        StringBuilder text = new StringBuilder("### " + code(from) + " to " + code(to) + "\n\n");
        List<String> counts = new ArrayList<>(DiffText.counts(diff.merged()));
        if (!diff.others().isEmpty()) {
            counts.add(DiffText.otherFiles(diff));
        }
        if (!remark.isEmpty()) {
            counts.add(0, remark);
        }
        text.append(counts.isEmpty() ? "No changes" : String.join(", ", counts)).append(".\n\n");
        List<Change> losses = diff.merged().changes().stream()
                .filter(change -> !change.loses().isEmpty())
                .toList();
        if (!losses.isEmpty()) {
            text.append("> [!CAUTION]\n");
            for (Change change : losses) {
                text.append("> - ").append(code(change.name())).append(" **").append(DiffText.loss(change));
                text.append("** (").append(change.action().label()).append(")\n");
            }
            text.append('\n');
        }
        // A diff block is coloured by its first column.
        diff.stacks()
                .forEach((path, stack) ->
                        block(path, DiffText.changes(stack, PLAIN).replaceAll("(?md)^( {6})([+-])", "$2$1"), text));
        diff.others().forEach((path, unified) -> block(path, PLAIN.diff(unified), text));
        return text.toString();
    }

    private static void block(String path, String lines, StringBuilder text) {
        String fence = "`".repeat(Math.max(3, longestRun(lines) + 1));
        text.append(code(path))
                .append("\n\n")
                .append(fence)
                .append("diff\n")
                .append(lines)
                .append(fence)
                .append("\n\n");
    }

    private static String code(String text) {
        String quote = "`".repeat(longestRun(text) + 1);
        String padding = quote.length() > 1 || text.isEmpty() ? " " : "";
        return quote + padding + Paint.printable(text) + padding + quote;
    }

    private static int longestRun(String text) {
        int longest = 0;
        for (int i = 0, run = 0; i < text.length(); i++) {
            run = text.charAt(i) == '`' ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }
}
