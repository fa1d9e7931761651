package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.deploy.session.Session;

/** {@code stackc deploy}. */
final class DeployCommand implements Command {
    @Override
    public String summary() {
        return "Create or update the live stack, after showing the plan.";
    }

    @Override
    public void declare(Declaration declaration) {
        CloudOptions.declareTarget(declaration);
        CloudOptions.declareChange(declaration);
        declaration
                .flag("--no-wait-for", "Skip wait_for.")
                .flag("--force", "Update the stack even where nothing differs.")
                .flag("--recreate", "Delete a stack that a failure has left unusable, and create it again.");
        CloudOptions.declareSubmission(declaration);
        CloudOptions.declareRest(declaration);
    }

    @Override
    public void run(Invocation invocation, Report report) {
        CloudRun.run(invocation, report, Session::deploy);
    }
}
