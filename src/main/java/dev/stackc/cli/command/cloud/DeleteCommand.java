package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.deploy.Orphans;

/** {@code stackc delete}. */
final class DeleteCommand implements Command {
    @Override
    public String summary() {
        return "Delete the live stacks, each before those that it needs.";
    }

    @Override
    public void declare(Declaration declaration) {
        CloudOptions.declareTargets(declaration);
        CloudOptions.declareChange(declaration);
        declaration
                .repeated("--retain", "RESOURCE", "After DELETE_FAILED on AWS: leave this resource behind.")
                .flag("--force", "After DELETE_FAILED on AWS: leave behind whatever cannot be deleted.");
        CloudOptions.declareRest(declaration);
    }

    @Override
    public void run(Invocation invocation, Report report) {
        Orphans orphans = new Orphans(invocation.repeated("--retain"), invocation.flag("--force"));
        CloudRun run = new CloudRun(invocation, report);
        run.run(CloudRun.Ordering.BACKWARD, rollout -> rollout.delete(orphans, run.consent()));
    }
}
