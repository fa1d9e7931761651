package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import java.util.List;

/** {@code stackc plan}. */
final class PlanCommand implements Command {
    @Override
    public String summary() {
        return "Show what deploy would change in the live stacks.";
    }

    @Override
    public List<String> ownFormats() {
        return List.of("markdown");
    }

    @Override
    public void declare(Declaration declaration) {
        CloudOptions.declareTargets(declaration);
        declaration
                .flag("--exit-code", "Exit with 1 where something would change.")
                .flag("--repair", "Also plan to put back what has drifted.");
        CloudOptions.declareSubmission(declaration);
        CloudOptions.declareRest(declaration);
    }

    @Override
    public void run(Invocation invocation, Report report) {
        new CloudRun(invocation, report)
                .run(
                        CloudRun.Ordering.FORWARD,
                        rollout -> report.exitWith(
                                rollout.plan() && invocation.flag("--exit-code") ? Report.FAILED : Report.FINE));
    }
}
