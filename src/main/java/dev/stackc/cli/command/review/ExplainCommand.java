package dev.stackc.cli.command.review;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.review.ExplainJson;
import dev.stackc.cli.report.review.ExplainText;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Request;
import dev.stackc.project.Target;
import dev.stackc.review.explain.LineStory;
import dev.stackc.review.explain.VariableStory;
import dev.stackc.source.Fault;
import dev.stackc.value.Str;

/** {@code stackc explain}. */
final class ExplainCommand implements Command {
    @Override
    public String summary() {
        return "Show where a variable's value, or a line of output, comes from.";
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .arguments(
                        "TARGET NAME|FILE:LINE",
                        "0..2",
                        "A target, and then a variable or a line of one of its outputs.")
                .folder()
                .rendering();
    }

    @Override
    public void run(Invocation invocation, Report report) {
        if (invocation.arguments().size() != 2) {
            throw Fault.usage("explain takes a target, and then one NAME or FILE:LINE");
        }
        Compiler compiler = invocation.compiler(report);
        Target target = compiler.project().single(invocation.arguments().get(0));
        Compilation compilation = compiler.compile(target, Request.STAND_INS.withoutValidation());
        String subject = invocation.arguments().get(1);
        int colon = subject.lastIndexOf(':');
        Paint paint = invocation.terminal().outPaint();
        report.field("target", Str.of(target.name()));
        if (colon < 0 && compilation.artifact(subject) == null) {
            // A variable is often asked about because the render fails, so that does not stop the answer.
            VariableStory story = VariableStory.of(compiler, compilation, subject);
            report.print(ExplainText.of(story, paint));
            report.field("variable", ExplainJson.of(story));
            if (ReviewCommands.isRendered(compilation, report)) {
                report.add(story.faults());
            }
            return;
        }
        String file = colon < 0 ? subject : subject.substring(0, colon);
        if (colon < 0 || !subject.substring(colon + 1).matches("\\d{1,18}")) {
            throw Fault.usage("name a line by its number, as in " + file + ":12");
        }
        if (ReviewCommands.isRendered(compilation, report) || compilation.artifact(file) != null) {
            LineStory story = LineStory.of(compiler, compilation, file, Long.parseLong(subject.substring(colon + 1)));
            report.print(ExplainText.of(story, paint));
            report.field("line", ExplainJson.of(story));
        }
    }
}
