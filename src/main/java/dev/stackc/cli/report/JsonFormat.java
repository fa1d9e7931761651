package dev.stackc.cli.report;

import dev.stackc.document.JsonWriter;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;

/** One JSON object on standard output, whatever the outcome. */
public final class JsonFormat implements ReportFormat {
    @Override
    public void write(Report report, Terminal terminal) {
        terminal.out().print(text(report));
    }

    public static String text(Report report) {
        Dict root = new Dict();
        root.put("command", Str.of(report.command()));
        root.put("ok", Bool.of(report.status() == Report.FINE));
        root.slots().putAll(report.fields().slots());
        ListValue diagnostics = new ListValue();
        for (Report.Entry entry : report.entries()) {
            diagnostics.add(object(entry));
        }
        root.put("diagnostics", diagnostics);
        return LogCommands.inJson(JsonWriter.pretty(root));
    }

    private static Dict object(Report.Entry entry) {
        Diagnostic diagnostic = entry.diagnostic();
        Span span = diagnostic.span();
        Dict object = new Dict();
        object.put("severity", Str.of(diagnostic.severity().label()));
        object.put("rule", Str.of(diagnostic.rule()));
        object.put("message", Str.of(diagnostic.message()));
        object.put("target", diagnostic.target() == null ? None.NONE : Str.of(diagnostic.target()));
        object.put("file", span == null ? None.NONE : Str.of(span.file().name()));
        object.put("line", span == null ? None.NONE : Int.of(span.line()));
        object.put("column", span == null ? None.NONE : Int.of(span.column()));
        object.put("notes", ListValue.ofStrings(diagnostic.notes()));
        object.slots().putAll(entry.extra().slots());
        return object;
    }
}
