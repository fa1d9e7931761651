package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.Terminal;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Guard;
import dev.stackc.deploy.UserSetup;
import dev.stackc.deploy.rollout.Consent;
import dev.stackc.deploy.rollout.Rollout;
import dev.stackc.deploy.rollout.Selection;
import dev.stackc.deploy.rollout.TargetOrder;
import dev.stackc.deploy.session.Choices;
import dev.stackc.deploy.session.Clouds;
import dev.stackc.deploy.session.DeployTarget;
import dev.stackc.deploy.session.Session;
import dev.stackc.deploy.session.Workspace;
import dev.stackc.project.Target;
import dev.stackc.review.estate.Estate;
import dev.stackc.source.Diagnostic;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Sets up one cloud command over its targets, and tidies up after it, even at Ctrl-C. */
final class CloudRun {
    /** How the targets of a command stand to each other. */
    enum Ordering {
        /** The command takes one. */
        ONE,
        /** They are only read. */
        ANY,
        FORWARD,
        BACKWARD
    }

    private final Invocation invocation;
    private final Report report;
    private final CloudOptions options;
    private final Questions questions;
    private final List<CloudDialogue> dialogues = new ArrayList<>();
    private final Choices choices;
    private final Compiler compiler;

    CloudRun(Invocation invocation, Report report) {
        this.invocation = invocation;
        this.report = report;
        this.options = new CloudOptions(invocation);
        this.questions = new Questions(invocation, report);
        this.choices = options.choices();
        this.compiler = options.compiler(report.command().equals("status"));
        if (!options.isOneShot()) {
            report.projectVersion(compiler.project().version());
        }
    }

    Questions questions() {
        return questions;
    }

    Consent consent() {
        return new Consent(
                questions::agrees,
                compiler.project().version() < 2 || !invocation.flag("--yes") || invocation.flag("--allow-data-loss"));
    }

    void run(Ordering sequence, Consumer<Rollout> work) {
        List<Target> named =
                options.targets(compiler, sequence, report.command().equals("status"));
        boolean adds = invocation.flag("--with-dependencies");
        Estate estate = new Estate(compiler, adds ? compiler.project().targets() : named);
        TargetOrder order = sequence == Ordering.ANY || (named.size() == 1 && !adds)
                ? TargetOrder.unrelated(named)
                : TargetOrder.of(estate, named, target -> adds && Selection.hasStack(compiler, target));
        order = sequence == Ordering.BACKWARD ? order.reversed() : order;
        Terminal terminal = invocation.terminal();
        Clouds clouds =
                new Clouds(new UserSetup(terminal.environment(), terminal.workingDirectory(), questions::answer));
        boolean listed = sequence == Ordering.ANY || options.namesSeveral();
        Rollout rollout = new Rollout(
                order,
                estate,
                sessions(order, new Workspace(compiler, clouds, report.redactor()), listed),
                options.jobs());
        Thread onInterrupt = new Thread(() -> {
            rollout.stop();
            report.progress("");
            report.progress(interruption());
            Guard.run(null, clouds::close).forEach(left -> report.progress(left.message()));
        });
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        List<Diagnostic> faults = new ArrayList<>(Guard.run(null, () -> work.accept(rollout)));
        faults.addAll(Guard.run(null, clouds::close));
        if (listed) {
            report.add(faults);
        } else {
            dialogues.get(0).accept(faults);
        }
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException alreadyRunning) {
            report.exitWith(Report.FAILED);
        }
    }

    private List<Session> sessions(TargetOrder order, Workspace workspace, boolean listed) {
        ListValue entries = new ListValue();
        List<Session> sessions = new ArrayList<>();
        for (Target target : order.targets()) {
            DeployTarget subject = options.subject(target);
            Dict entry = new Dict();
            entries.add(entry);
            CloudDialogue dialogue =
                    new CloudDialogue(invocation, report, questions, subject.owner(), listed ? entry : null);
            dialogues.add(dialogue);
            sessions.add(new Session(
                    workspace, subject, order.isWaitedFor(target.name()) ? choices.following() : choices, dialogue));
        }
        if (listed) {
            report.field("targets", entries);
        }
        return sessions;
    }

    private String interruption() {
        List<String> running = dialogues.stream()
                .filter(CloudDialogue::isAtWork)
                .map(CloudDialogue::target)
                .toList();
        String again = "run the same stackc " + report.command() + " again";
        if (!running.isEmpty()) {
            return "interrupted; the cloud goes on working on " + String.join(", ", running)
                    + ", and nothing further is started; to resume, " + again;
        }
        return dialogues.stream().anyMatch(CloudDialogue::hasSent)
                ? "interrupted; nothing is running, and nothing further is started; to resume, " + again
                : "interrupted; no stack was changed";
    }
}
