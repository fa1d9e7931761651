package dev.stackc.cli.command.cloud;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.check.deploy.DeployUnreachable;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.Terminal;
import dev.stackc.cli.report.review.DiffJson;
import dev.stackc.cli.report.review.DiffText;
import dev.stackc.deploy.Account;
import dev.stackc.deploy.StatusEvent;
import dev.stackc.deploy.session.Dialogue;
import dev.stackc.deploy.session.Plan;
import dev.stackc.document.JsonWriter;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A session's plan, question, events and outputs, as text or as fields of the report. */
final class CloudDialogue implements Dialogue {
    private final Invocation invocation;
    private final Report report;
    private final String target;
    private final BufferedReader answers;
    private String heading = "";
    private volatile boolean cloudAtWork;

    CloudDialogue(Invocation invocation, Report report, String target) {
        this.invocation = invocation;
        this.report = report;
        this.target = target;
        this.answers =
                new BufferedReader(new InputStreamReader(invocation.terminal().in(), StandardCharsets.UTF_8));
        report.subject(target);
        report.field("target", Str.of(target));
    }

    @Override
    public void reached(Account account, String stack) {
        heading = "stack " + stack + " in " + account.describe();
        report.field("stack", Str.of(stack));
        report.field("cloud", Str.of(account.cloud()));
        report.field("account", Str.of(account.name()));
        report.field("region", Str.of(account.region()));
        report.field("status", None.NONE);
    }

    @Override
    public boolean accept(List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            report.add(List.of(diagnostic.inTarget(target)));
            if (diagnostic.is(DeployCredentials.RULE) || diagnostic.is(DeployUnreachable.RULE)) {
                report.exitWith(Report.CANNOT_RUN);
            }
        }
        return diagnostics.stream().noneMatch(report::fails);
    }

    @Override
    public void show(Plan plan) {
        report.field("action", Str.of(plan.action().label()));
        report.field("changes", DiffJson.changes(plan.diff()));
        report.field("capabilities", ListValue.ofStrings(plan.capabilities()));
        report.field("notes", ListValue.ofStrings(plan.notes()));
        Terminal terminal = invocation.terminal();
        if (report.isText()) {
            report.print(text(plan, terminal.outPaint()));
        }
        // Whoever is asked must see the plan, even where standard output goes elsewhere.
        if (willAsk() && !(report.isText() && terminal.ttys().contains("1"))) {
            terminal.err().print(text(plan, terminal.errPaint()));
        }
    }

    private boolean willAsk() {
        return !report.command().equals("plan")
                && !invocation.flag("--yes")
                && invocation.terminal().isInteractive();
    }

    private String text(Plan plan, Paint paint) {
        StringBuilder text = new StringBuilder(paint.bold(Paint.printable(target + ": " + heading))).append('\n');
        text.append(DiffText.changes(plan.diff(), paint));
        if (!plan.capabilities().isEmpty()) {
            text.append("capabilities: ")
                    .append(String.join(", ", plan.capabilities()))
                    .append('\n');
        }
        plan.notes()
                .forEach(note ->
                        text.append("note: ").append(Paint.printable(note)).append('\n'));
        if (plan.action() == Plan.Action.NONE) {
            return text.append("no changes\n").toString();
        }
        return text.append("plan: ")
                .append(plan.action().label())
                .append(plan.diff().isEmpty() ? "" : "; " + DiffText.summary(plan.diff(), paint))
                .append('\n')
                .toString();
    }

    @Override
    public boolean confirm(String question) {
        cloudAtWork = invocation.flag("--yes") || ask(question);
        return cloudAtWork;
    }

    private boolean ask(String question) {
        Terminal terminal = invocation.terminal();
        if (!terminal.isInteractive()) {
            throw Fault.usage("there is no terminal to ask on, so nothing was changed; pass --yes to go ahead");
        }
        // The report prints diagnostics only at the end, which is too late for warnings that bear on the answer.
        for (Report.Entry entry : report.entries()) {
            report.progress("warning[" + entry.diagnostic().rule() + "]: "
                    + entry.diagnostic().message());
        }
        terminal.err().print(Paint.printable(question) + " [y/N] ");
        terminal.err().flush();
        try {
            String answer = answers.readLine();
            return answer != null && answer.strip().matches("(?i)y|yes");
        } catch (IOException unreadable) {
            return false;
        }
    }

    @Override
    public void progress(String line) {
        report.progress(line);
    }

    @Override
    public void event(Duration elapsed, StatusEvent event) {
        String reason = event.reason().strip().replaceAll("\\s+", " ");
        report.progress(String.format(
                Locale.ROOT,
                "%3d:%02d  %-20s  %s%s",
                elapsed.toMinutes(),
                elapsed.toSecondsPart(),
                event.status(),
                event.resource(),
                reason.isEmpty() ? "" : ": " + reason));
    }

    @Override
    public void status(String status) {
        cloudAtWork |= status.endsWith("_IN_PROGRESS");
        report.field("status", Str.of(status));
    }

    @Override
    public void finished(String stack, String status) {
        status(status);
        report.print(Paint.printable(stack + ": " + status) + "\n");
    }

    @Override
    public void outputs(Dict outputs) {
        report.field("outputs", outputs);
        boolean alone = report.command().equals("outputs");
        report.print(alone || !outputs.truthy() ? "" : "outputs:\n");
        for (Map.Entry<Value, Value> output : outputs.entries()) {
            Value value = output.getValue();
            boolean plain =
                    value instanceof Str && value.truthy() && !value.str().contains("\n");
            report.print((alone ? "" : "  ")
                    + Paint.printable(output.getKey().str() + ": " + (plain ? value.str() : JsonWriter.compact(value)))
                    + "\n");
        }
    }

    /** Called from another thread, as the process ends. */
    void interrupted() {
        report.progress("");
        report.progress(
                cloudAtWork
                        ? "interrupted; the cloud goes on working; to resume waiting, run the same stackc "
                                + report.command() + " again"
                        : "interrupted; the stack was not changed");
    }
}
