package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;

/** {@code stackc deploy}. */
final class DeployCommand implements Command {
    @Override
    public String summary() {
        return "Create or update the live stacks, after showing the plan.";
    }

    @Override
    public void declare(Declaration declaration) {
        CloudOptions.declareTargets(declaration);
        CloudOptions.declareChange(declaration);
        declaration
                .flag("--allow-data-loss", "Let --yes cover a change that loses data. Needed from version 2 on.")
                .flag("--no-wait-for", "Skip wait_for.")
                .flag("--force", "Update the stack even where nothing differs.")
                .flag("--repair", "Also put back what has drifted.")
                .flag("--recreate", "Delete a stack that a failure has left unusable, and create it again.")
                .flag("--save", "Also write the file of each input that comes from these targets.");
        CloudOptions.declareSubmission(declaration);
        CloudOptions.declareRest(declaration);
    }

    @Override
    public void run(Invocation invocation, Report report) {
        CloudRun run = new CloudRun(invocation, report);
        run.run(CloudRun.Ordering.FORWARD, rollout -> rollout.deploy(run.consent()));
    }
}
