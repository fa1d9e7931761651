package dev.stackc.cli.command;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Request;
import dev.stackc.project.Target;
import dev.stackc.review.estate.EstateChecks;
import dev.stackc.review.golden.GoldenFolder;
import dev.stackc.source.Diagnostic;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** {@code stackc check}. */
final class CheckCommand implements Command {
    private static final String ACCEPT = "if the change is meant, accept it with stackc check --update";

    @Override
    public String summary() {
        return "Render and validate targets, and compare them with golden/.";
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .arguments("TARGET", "0..*", "STACK or STACK/ENVIRONMENT. Default: all.")
                .flag("--update", "Make the golden files equal the output.")
                .option("--baseline", "FILE", "Pass over the findings that are recorded in this file.")
                .flag("--update-baseline", "Record today's findings in it.")
                .flag("--watch", "Stay, and check again what each saved file reaches.")
                .project();
    }

    @Override
    public void run(Invocation invocation, Report report) {
        if (invocation.flag("--watch")) {
            CheckWatch.run(invocation, report);
            return;
        }
        Compiler compiler = invocation.compiler(report);
        List<Target> targets = compiler.project().select(invocation.arguments());
        check(compiler, each -> compiler.compileAll(targets, Request.STAND_INS, each), invocation, report);
    }

    /** The feed hands over each target's compilation, in order. */
    static void check(Compiler compiler, Consumer<Consumer<Compilation>> feed, Invocation invocation, Report report) {
        GoldenFolder golden = GoldenFolder.of(compiler);
        boolean hasBaseline = invocation.flag("--baseline") || invocation.flag("--update-baseline");
        BaselineOption baseline = hasBaseline ? new BaselineOption(invocation, compiler) : null;
        ListValue results = new ListValue();
        report.field("targets", results);
        EstateChecks estate = new EstateChecks(compiler);
        feed.accept(compilation -> {
            estate.add(compilation);
            estate.addEarlier(compilation, golden);
            String target = compilation.target().name();
            Dict result = new Dict();
            result.put("target", Str.of(target));
            result.put("status", Str.of("failed"));
            results.add(result);
            if (report.accept(baseline == null ? compilation : baseline.sift(compilation))) {
                report.attempt(
                        target, () -> result.put("status", Str.of(compare(compilation, golden, invocation, report))));
            }
            report.print(Paint.printable(target + ": "
                            + Objects.requireNonNull(result.get("status")).str()) + "\n");
        });
        report.add(baseline == null ? estate.finish() : baseline.sift(estate.finish()));
        if (invocation.arguments().isEmpty()) {
            report.add(golden.staleFolders(compiler.project()));
        }
        if (baseline != null) {
            baseline.finish(report);
        }
    }

    private static String compare(Compilation compilation, GoldenFolder golden, Invocation invocation, Report report) {
        List<GoldenFolder.Difference> differences =
                invocation.flag("--update") ? golden.update(compilation) : golden.compare(compilation);
        if (differences.isEmpty()) {
            return "ok";
        }
        if (invocation.flag("--update")) {

            for (GoldenFolder.Difference difference : differences) {
                report.print(
                        Paint.printable((difference.change() == GoldenFolder.Change.NO_OUTPUT ? "removed " : "wrote ")
                                        + difference.name())
                                + "\n");
            }
            return "updated";
        }
        for (GoldenFolder.Difference difference : differences) {
            Dict extra = new Dict();
            extra.put("diff", Str.of(difference.diff()));
            Diagnostic diagnostic = difference.diagnostic();
            report.add(diagnostic.note(ACCEPT).inTarget(compilation.target().name()), extra);
            report.print(invocation.terminal().outPaint().diff(difference.diff()));
        }
        return "differs";
    }
}
