package dev.stackc.cli.command.review;

import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.review.DiffJson;
import dev.stackc.cli.report.review.DiffMarkdown;
import dev.stackc.cli.report.review.DiffText;
import dev.stackc.compiler.Placement;
import dev.stackc.project.Target;
import dev.stackc.review.base.Base;
import dev.stackc.review.diff.TargetDiff;
import dev.stackc.source.Diagnostic;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts the comparisons of one run of {@code diff} into its report. */
final class DiffReport {
    private final Invocation invocation;
    private final Report report;
    private final ListValue targets = new ListValue();
    private final ListValue notes = new ListValue();

    DiffReport(Invocation invocation, Report report) {
        this.invocation = invocation;
        this.report = report;
        report.field("changed", Bool.FALSE);
        report.field("targets", targets);
        report.field("notes", notes);
    }

    void add(Base.Comparison comparison, @Nullable Target target) {
        add(comparison.from(), comparison.target(), comparison.status(), comparison.diff(), target);
    }

    void add(String from, String to, TargetDiff diff, @Nullable Target target) {
        add(from, to, "kept", diff, target);
    }

    private void add(String from, String to, String status, TargetDiff diff, @Nullable Target target) {
        String remark = status.equals("kept")
                ? ""
                : "the target is " + status
                        + (status.equals("removed") ? ", and stackc delete can no longer reach its stack" : "");
        report.print(
                report.format().equals("markdown")
                        ? DiffMarkdown.of(from, to, remark, diff)
                        : text(from, to, remark, diff, invocation.terminal().outPaint()));
        if (!diff.isEmpty() || !remark.isEmpty()) {
            report.field("changed", Bool.TRUE);
            report.exitWith(invocation.flag("--exit-code") ? Report.FAILED : Report.FINE);
        }
        List<Diagnostic> warnings = diff.merged().warnings();
        report.add(target == null ? warnings : Placement.place(target, warnings));
        ListValue files = new ListValue();
        diff.stacks()
                .forEach((path, stack) ->
                        files.add(Dict.of("path", Str.of(path)).with("changes", DiffJson.changes(stack))));
        diff.others()
                .forEach((path, text) -> files.add(Dict.of("path", Str.of(path)).with("diff", Str.of(text))));
        targets.add(Dict.of("target", Str.of(to))
                .with("from", Str.of(from))
                .with("status", Str.of(status))
                .with("files", files));
    }

    /** What could not be compared must not read as unchanged. */
    void noteUnknownUnless(boolean compared) {
        if (!compared) {
            report.field("changed", Bool.TRUE);
        }
    }

    void note(String line) {
        notes.add(Str.of(line));
        report.print("note: " + line + "\n");
    }

    private static String text(String from, String to, String remark, TargetDiff diff, Paint paint) {
        String others = DiffText.otherFiles(diff);
        String summary = diff.stacks().isEmpty() && !others.isEmpty()
                ? others
                : DiffText.summary(diff.merged(), paint) + (others.isEmpty() ? "" : "; " + others);
        StringBuilder text = new StringBuilder(paint.bold(Paint.printable(from + " -> " + to)));
        text.append(": ")
                .append(remark.isEmpty() ? summary : diff.isEmpty() ? remark : remark + "; " + summary)
                .append('\n');
        diff.stacks()
                .forEach((path, stack) -> text.append('\n')
                        .append(paint.bold(Paint.printable(path)))
                        .append('\n')
                        .append(DiffText.changes(stack, paint)));
        diff.others().values().forEach(unified -> text.append('\n').append(paint.diff(unified)));
        return text.toString();
    }
}
