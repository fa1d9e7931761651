package dev.stackc.cli.report.review;

import dev.stackc.cli.report.Paint;
import dev.stackc.document.Markdown;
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
        text.append(code(path))
                .append("\n\n")
                .append(Markdown.block("diff", lines))
                .append('\n');
    }

    private static String code(String text) {
        return Markdown.code(Paint.printable(text));
    }
}
