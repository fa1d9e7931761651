package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.deploy.session.Inspection;
import java.util.function.Predicate;

/** {@code stackc cancel}. */
final class CancelCommand implements Command {
    @Override
    public String summary() {
        return "Stop an update and roll it back, or continue a rollback that failed.";
    }

    @Override
    public void declare(Declaration declaration) {
        CloudOptions.declareTarget(declaration);
        CloudOptions.declareChange(declaration);
        declaration.repeated(
                "--skip",
                "RESOURCE",
                "On AWS: a resource, or NESTED_STACK.RESOURCE, that the rollback leaves as it is.");
        CloudOptions.declareRest(declaration);
    }

    /** It only takes a change back, and often from a job that is being stopped, so without a terminal it needs no --yes. */
    @Override
    public void run(Invocation invocation, Report report) {
        CloudRun run = new CloudRun(invocation, report);
        Predicate<String> agrees =
                question -> !run.questions().willAsk() || run.questions().agrees(question);
        run.run(
                CloudRun.Ordering.ONE,
                rollout -> rollout.eachAlone(
                        session -> new Inspection(session).cancel(invocation.repeated("--skip"), agrees)));
    }
}
