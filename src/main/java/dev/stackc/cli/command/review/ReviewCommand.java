package dev.stackc.cli.command.review;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.JsonFormat;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.review.DiffText;
import dev.stackc.cli.report.review.ReviewJson;
import dev.stackc.cli.report.review.ReviewMarkdown;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Request;
import dev.stackc.review.base.Base;
import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.review.page.ReviewPage;
import dev.stackc.review.summary.Review;
import dev.stackc.review.summary.Reviewer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;

/** {@code stackc review}. */
final class ReviewCommand implements Command {
    @Override
    public String summary() {
        return "Write one report for a pull request: what is destroyed, what changes and why, and the new faults.";
    }

    @Override
    public List<String> ownFormats() {
        return List.of("markdown", "html");
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .arguments("TARGET", "0..*", "STACK or STACK/ENVIRONMENT. Default: all.")
                .option("--base", "REF", "Compare with the project at this git revision, not with golden/.")
                .option("-o --output", "FILE", "Write the review to this file instead of standard output.")
                .project();
    }

    @Override
    public void run(Invocation invocation, Report report) {
        Compiler compiler = invocation.compiler(report);
        String revision = invocation.option("--base");
        try (Base base = Base.of(compiler, invocation.options(), revision)) {
            Reviewer reviewer = new Reviewer(compiler, invocation.options(), base);
            List<String> names = invocation.arguments();
            List<String> removed = base.removed().stream()
                    .filter(target -> names.isEmpty() || names.stream().anyMatch(name -> isPart(target, name)))
                    .toList();
            List<String> kept = names.stream()
                    .filter(name -> removed.stream().noneMatch(target -> isPart(target, name))
                            || compiler.project().targets().stream().anyMatch(target -> isPart(target.name(), name)))
                    .toList();
            compiler.compileAll(
                    kept.isEmpty() && !names.isEmpty()
                            ? List.of()
                            : compiler.project().select(kept),
                    Request.STAND_INS,
                    reviewer::add);
            removed.forEach(reviewer::addRemoved);
            Review review = reviewer.finish(revision == null ? "golden/" : revision, ReviewCommand::details);
            review.targets().forEach(target -> report.subject(target.name()));
            report.add(reviewer.diagnostics());
            ReviewJson.addTo(report, review);
            write(review, reviewer, compiler, invocation, report);
        }
    }

    private static boolean isPart(String target, String name) {
        return (target + "/").startsWith(name + "/");
    }

    /** As {@code diff} prints them, with the signs in the first column. */
    private static String details(Change change) {
        String text = DiffText.changes(new StackDiff(List.of(change), List.of(), Set.of()), new Paint(false));
        return text.substring(text.indexOf('\n') + 1).replaceAll("(?md)^ {4}(?: {2})?", "");
    }

    private static void write(
            Review review, Reviewer reviewer, Compiler compiler, Invocation invocation, Report report) {
        String file = invocation.option("-o");
        if (file == null && !report.isText()) {
            return;
        }
        boolean html = report.format().equals("html")
                || (file != null && file.endsWith(".html") && !report.format().equals("markdown"));
        String text = report.format().equals("json")
                ? JsonFormat.text(report)
                : html ? ReviewPage.of(review, reviewer.compared(), reviewer.withheld()) : ReviewMarkdown.of(review);
        if (file != null) {
            report.write(compiler.writable(invocation.path(file)), text.getBytes(StandardCharsets.UTF_8), false);
        } else if (html) {
            report.printExactly(text);
        } else {
            report.print(text);
        }
    }
}
