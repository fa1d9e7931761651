package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.deploy.rollout.Rollout;

/** {@code stackc drift}. */
final class DriftCommand implements Command {
    @Override
    public String summary() {
        return "Show what was changed or deleted behind the live stacks' backs.";
    }

    @Override
    public void declare(Declaration declaration) {
        CloudOptions.declareTargets(declaration);
        CloudOptions.declareRest(declaration);
    }

    @Override
    public void run(Invocation invocation, Report report) {
        new CloudRun(invocation, report).run(CloudRun.Ordering.ANY, Rollout::drift);
    }
}
