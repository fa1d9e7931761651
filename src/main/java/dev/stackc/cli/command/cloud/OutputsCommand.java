package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;

/** {@code stackc outputs}. */
final class OutputsCommand implements Command {
    @Override
    public String summary() {
        return "Print the outputs of the live stack.";
    }

    @Override
    public void declare(Declaration declaration) {
        CloudOptions.declareTarget(declaration);
        declaration.flag("--save", "Also write the file of each input that comes from this target.");
        CloudOptions.declareRest(declaration);
    }

    @Override
    public void run(Invocation invocation, Report report) {
        CloudRun.run(invocation, report, (session, subject) -> session.outputs(subject, invocation.flag("--save")));
    }
}
