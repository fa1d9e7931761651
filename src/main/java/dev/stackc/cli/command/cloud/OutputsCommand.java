package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.deploy.session.Inspection;

/** {@code stackc outputs}. */
final class OutputsCommand implements Command {
    @Override
    public String summary() {
        return "Print the outputs of the live stack.";
    }

    @Override
    public void declare(Declaration declaration) {
        CloudOptions.declareTarget(declaration);
        declaration.flag(
                "--save",
                "Write the file of each input that comes from this target, and of its own inputs from outside.");
        CloudOptions.declareRest(declaration);
    }

    @Override
    public void run(Invocation invocation, Report report) {
        new CloudRun(invocation, report)
                .run(CloudRun.Ordering.ONE, rollout -> rollout.eachAlone(session -> new Inspection(session).outputs()));
    }
}
