package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.deploy.session.Session;

/** {@code stackc plan}. */
final class PlanCommand implements Command {
    @Override
    public String summary() {
        return "Show what deploy would change in the live stack.";
    }

    @Override
    public void declare(Declaration declaration) {
        CloudOptions.declareTarget(declaration);
        CloudOptions.declareSubmission(declaration);
        CloudOptions.declareRest(declaration);
    }

    @Override
    public void run(Invocation invocation, Report report) {
        CloudRun.run(invocation, report, Session::plan);
    }
}
