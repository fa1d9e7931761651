package dev.stackc.cli.command.review;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.review.DiffJson;
import dev.stackc.cli.report.review.DiffMarkdown;
import dev.stackc.cli.report.review.DiffText;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Request;
import dev.stackc.review.diff.TargetDiff;
import dev.stackc.review.diff.TargetFiles;
import dev.stackc.review.golden.GoldenFolder;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Map;

/** {@code stackc diff}. */
final class DiffCommand implements Command {
    /** A reviewer must see a change that is invalid too; judging it is the work of {@code check}. */
    private static final Request REQUEST = Request.STAND_INS.withoutValidation();

    @Override
    public String summary() {
        return "Show what changes, by resource, against golden/ or another target.";
    }

    @Override
    public List<String> ownFormats() {
        return List.of("markdown");
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .arguments("[TARGET [OTHER]]", "0..2", "From golden/ to TARGET, or from TARGET to OTHER. Default: all.")
                .flag("--exit-code", "Exit with 1 where something changes.")
                .folder()
                .rendering();
    }

    @Override
    public void run(Invocation invocation, Report report) {
        List<String> names = invocation.arguments();
        if (names.size() > 2) {
            throw Fault.usage("diff takes one target, or two to compare with each other");
        }
        Compiler compiler = invocation.compiler(report);
        ListValue results = new ListValue();
        report.field("changed", Bool.of(false));
        report.field("targets", results);
        if (names.size() == 2) {
            Compilation first = compiler.compile(compiler.project().single(names.get(0)), REQUEST);
            Compilation second = compiler.compile(compiler.project().single(names.get(1)), REQUEST);
            boolean rendered = ReviewCommands.isRendered(first, report);
            if (ReviewCommands.isRendered(second, report) && rendered) {
                results.add(compare(first.target().name(), TargetFiles.of(first), second, invocation, report));
            }
            return;
        }
        GoldenFolder golden = new GoldenFolder(compiler.sandbox());
        compiler.compileAll(compiler.project().select(names), REQUEST, compilation -> {
            String target = compilation.target().name();
            if (ReviewCommands.isRendered(compilation, report)) {
                report.attempt(target, () -> {
                    Map<String, SourceFile> files = golden.read(target);
                    files.keySet()
                            .removeIf(path -> path.matches("(.*/)?\\.git\\w+") && compilation.artifact(path) == null);
                    results.add(compare(
                            "golden/" + target,
                            TargetFiles.earlier(compilation, files),
                            compilation,
                            invocation,
                            report));
                });
            }
        });
    }

    private static Dict compare(
            String from, TargetFiles before, Compilation after, Invocation invocation, Report report) {
        String to = after.target().name();
        TargetDiff diff = TargetDiff.between(from, before, to, TargetFiles.of(after));
        report.print(
                report.format().equals("markdown")
                        ? DiffMarkdown.of(from, to, diff)
                        : text(from, to, diff, invocation.terminal().outPaint()));
        if (!diff.isEmpty()) {
            report.field("changed", Bool.of(true));
            report.exitWith(invocation.flag("--exit-code") ? Report.FAILED : Report.FINE);
        }
        ListValue files = new ListValue();
        diff.stacks().forEach((path, stack) -> files.add(file(path, "changes", DiffJson.changes(stack))));
        diff.others().forEach((path, text) -> files.add(file(path, "diff", Str.of(text))));
        Dict result = new Dict();
        result.put("target", Str.of(to));
        result.put("from", Str.of(from));
        result.put("files", files);
        return result;
    }

    private static Dict file(String path, String key, Value content) {
        Dict file = new Dict();
        file.put("path", Str.of(path));
        file.put(key, content);
        return file;
    }

    private static String text(String from, String to, TargetDiff diff, Paint paint) {
        StringBuilder text = new StringBuilder(paint.bold(Paint.printable(from + " -> " + to)));
        text.append(": ").append(summary(diff, paint)).append('\n');
        diff.stacks()
                .forEach((path, stack) -> text.append('\n')
                        .append(paint.bold(Paint.printable(path)))
                        .append('\n')
                        .append(DiffText.changes(stack, paint)));
        diff.others().values().forEach(unified -> text.append('\n').append(paint.diff(unified)));
        return text.toString();
    }

    private static String summary(TargetDiff diff, Paint paint) {
        String others = DiffText.otherFiles(diff);
        return diff.stacks().isEmpty() && !others.isEmpty()
                ? others
                : DiffText.summary(diff.merged(), paint) + (others.isEmpty() ? "" : "; " + others);
    }
}
