package dev.stackc.cli.report;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A fault as CI systems show it: once for all the targets that share it, at a path from the working directory.
 *
 * @param span null where no file on disk is to blame
 * @param text the message, then the notes, the targets and any diff, on lines of their own
 */
record Annotation(Diagnostic diagnostic, @Nullable Span span, String path, String text) {
    static List<Annotation> of(Report report, Terminal terminal) {
        Map<String, List<Report.Entry>> faults = new LinkedHashMap<>();
        for (Report.Entry entry : report.entries()) {
            faults.computeIfAbsent(entry.diagnostic().identity(), identity -> new ArrayList<>())
                    .add(entry);
        }
        return faults.values().stream()
                .map(same -> of(same, terminal.workingDirectory()))
                .toList();
    }

    private static Annotation of(List<Report.Entry> same, Path workingDirectory) {
        Diagnostic first = same.get(0).diagnostic();
        List<String> lines = new ArrayList<>(List.of(first.message()));
        lines.addAll(first.notes());
        List<String> targets = same.stream()
                .map(entry -> entry.diagnostic().target())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        if (!targets.isEmpty()) {
            lines.add((targets.size() == 1 ? "target: " : "targets: ") + String.join(", ", targets));
        }
        Value diff = same.get(0).extra().get("diff");
        if (diff != null) {
            lines.addAll(List.of(diff.str().stripTrailing().split("\n", -1)));
        }
        String text = lines.stream().map(Paint::printable).collect(Collectors.joining("\n"));
        Path file = first.span() == null ? null : first.span().file().path();
        return file == null
                ? new Annotation(first, null, "", text)
                : new Annotation(
                        first,
                        first.span(),
                        workingDirectory
                                .toAbsolutePath()
                                .relativize(file.normalize())
                                .toString()
                                .replace('\\', '/'),
                        text);
    }

    /** The column after the fault's last character on its first line. */
    static int endColumn(Span span) {
        int end = Math.min(span.end(), span.file().lineSpan(span.line()).end());
        return span.column()
                + Math.max(1, span.file().text().codePointCount(span.start(), Math.max(span.start(), end)));
    }
}
