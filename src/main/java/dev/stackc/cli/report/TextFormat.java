package dev.stackc.cli.report;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Diagnostics for people, on standard error. A fault that several targets share is shown once. */
public final class TextFormat implements ReportFormat {
    private static final int EXCERPT_WIDTH = 160;
    private static final int MESSAGE_WIDTH = 2000;
    private static final int TARGETS_NAMED = 5;

    @Override
    public void write(Report report, Terminal terminal) {
        Map<String, List<Diagnostic>> faults = new LinkedHashMap<>();
        for (Report.Entry entry : report.entries()) {
            faults.computeIfAbsent(entry.diagnostic().identity(), identity -> new ArrayList<>())
                    .add(entry.diagnostic());
        }
        int errors = 0;
        StringBuilder text = new StringBuilder();
        for (List<Diagnostic> same : faults.values()) {
            errors += same.get(0).isError() ? 1 : 0;
            text.append(text.isEmpty() ? "" : "\n").append(format(withTargets(same, report), terminal.errPaint()));
        }
        if (faults.size() > 1) {
            text.append('\n')
                    .append(Wording.count(errors, "error"))
                    .append(", ")
                    .append(Wording.count(faults.size() - errors, "warning"))
                    .append('\n');
        }
        terminal.err().print(LogCommands.inText(text.toString()));
    }

    private static Diagnostic withTargets(List<Diagnostic> same, Report report) {
        Diagnostic first = same.get(0);
        Set<String> targets = new LinkedHashSet<>();
        for (Diagnostic diagnostic : same) {
            Span span = diagnostic.span();
            if (diagnostic.target() != null
                    && (span == null
                            || !diagnostic.target().endsWith(span.file().name()))) {
                targets.add(diagnostic.target());
            }
        }
        boolean named = !first.notes().isEmpty() && first.notes().get(0).startsWith("in " + first.target() + ",");
        if (named) {
            targets.remove(first.target());
        }
        if (targets.isEmpty() || report.subjects().size() < 2) {
            return first;
        }
        String shown = String.join(", ", new ArrayList<>(targets).subList(0, Math.min(targets.size(), TARGETS_NAMED)));
        return first.note((named ? "also in " : "in ")
                + shown
                + (targets.size() > TARGETS_NAMED ? " and " + (targets.size() - TARGETS_NAMED) + " more" : ""));
    }

    /** One diagnostic with its excerpt and notes, ended by a newline. */
    static String format(Diagnostic diagnostic, Paint paint) {
        String label = diagnostic.severity().label() + "[" + diagnostic.rule() + "]";
        StringBuilder text = new StringBuilder(diagnostic.isError() ? paint.red(label) : paint.yellow(label));
        text.append(paint.bold(": " + clipped(diagnostic.message()))).append('\n');
        if (diagnostic.span() != null) {
            Span span = diagnostic.span().origin();
            text.append(paint.blue("  --> "))
                    .append(Paint.printable(span.toString()))
                    .append('\n');
            excerpt(span, diagnostic.isError(), paint, text);
        }
        for (String note : diagnostic.notes()) {
            text.append(paint.blue("  = ")).append(clipped(note)).append('\n');
        }
        return text.toString();
    }

    private static String clipped(String message) {
        return Paint.printable(
                message.length() > MESSAGE_WIDTH ? message.substring(0, MESSAGE_WIDTH) + "..." : message);
    }

    private static void excerpt(Span span, boolean isError, Paint paint, StringBuilder text) {
        Span line = span.file().lineSpan(span.line());
        if (span.file().text().isEmpty()) {
            return;
        }
        int start = Math.min(span.start(), line.end());
        int from = line.end() - line.start() > EXCERPT_WIDTH
                ? Math.max(line.start(), start - EXCERPT_WIDTH / 2)
                : line.start();
        int to = Math.min(line.end(), from + EXCERPT_WIDTH);
        String source = span.file().text();
        String before = (from > line.start() ? "..." : "") + Paint.printable(source.substring(from, start));
        String number = Integer.toString(span.line());
        String gutter = paint.blue(" ".repeat(number.length()) + " |");
        String carets =
                "^".repeat(Math.max(1, source.codePointCount(start, Math.max(start, Math.min(span.end(), to)))));
        text.append(gutter).append('\n');
        text.append(paint.blue(number + " | ")).append(before).append(Paint.printable(source.substring(start, to)));
        text.append(to < line.end() ? "...\n" : "\n")
                .append(gutter)
                .append(' ')
                .append(before.replaceAll("[^\t]", " "));
        text.append(isError ? paint.red(carets) : paint.yellow(carets)).append('\n');
    }
}
