package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.compiler.Guard;
import dev.stackc.deploy.session.Choices;
import dev.stackc.deploy.session.DeployTarget;
import dev.stackc.deploy.session.Session;
import dev.stackc.deploy.session.Workspace;
import java.util.function.BiConsumer;

/** Runs one cloud command in a session, which it closes even at Ctrl-C. */
final class CloudRun {
    private CloudRun() {}

    static void run(Invocation invocation, Report report, BiConsumer<Session, DeployTarget> work) {
        CloudOptions options = new CloudOptions(invocation);
        Choices choices = options.choices();
        Workspace workspace = options.workspace();
        DeployTarget subject = options.subject(workspace.compiler());
        CloudDialogue dialogue = new CloudDialogue(invocation, report, subject.owner());
        Session session = new Session(workspace, choices, dialogue);
        Thread onInterrupt = new Thread(() -> {
            dialogue.interrupted();
            Guard.run(null, session::close).forEach(left -> report.progress(left.message()));
        });
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        dialogue.accept(Guard.run(null, () -> work.accept(session, subject)));
        dialogue.accept(Guard.run(null, session::close));
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException alreadyRunning) {
            report.exitWith(Report.FAILED);
        }
    }
}
