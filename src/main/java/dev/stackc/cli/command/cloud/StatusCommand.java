package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;

/** {@code stackc status}. */
final class StatusCommand implements Command {
    @Override
    public String summary() {
        return "Show the state of each live stack, and whether it equals the project.";
    }

    @Override
    public void declare(Declaration declaration) {
        CloudOptions.declareTargets(declaration);
        declaration.flag("--exit-code", "Exit with 1 where a stack is missing or differs.");
        CloudOptions.declareRest(declaration);
    }

    @Override
    public void run(Invocation invocation, Report report) {
        new CloudRun(invocation, report)
                .run(
                        CloudRun.Ordering.ANY,
                        rollout -> report.exitWith(
                                !rollout.status() && invocation.flag("--exit-code") ? Report.FAILED : Report.FINE));
    }
}
