package dev.stackc.cli.command.cloud;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.check.deploy.DeployUnreachable;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.LogCommands;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.Terminal;
import dev.stackc.cli.report.review.DiffJson;
import dev.stackc.deploy.Account;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.StatusEvent;
import dev.stackc.deploy.session.Dialogue;
import dev.stackc.deploy.session.Plan;
import dev.stackc.document.JsonWriter;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.source.Diagnostic;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One target's plan, events and outputs, as text or as fields of the report. Targets take turns at the report. */
final class CloudDialogue implements Dialogue {
    private final Invocation invocation;
    private final Report report;
    private final Questions questions;
    private final String target;
    private final @Nullable Dict entry;
    private final Set<String> reported = new HashSet<>();
    private String place = "";
    private String status = "";
    private volatile boolean sent;
    private volatile boolean atWork;

    /** With several targets, {@code entry} is this one's object in the report; with one, it is null. */
    CloudDialogue(Invocation invocation, Report report, Questions questions, String target, @Nullable Dict entry) {
        this.invocation = invocation;
        this.report = report;
        this.questions = questions;
        this.target = target;
        this.entry = entry;
        report.subject(target);
        field("target", Str.of(target));
        if (entry != null) {
            field("status", None.NONE);
        }
    }

    String target() {
        return target;
    }

    /** Whether the cloud is busy with the stack, as far as we know. Any thread may ask. */
    boolean isAtWork() {
        return atWork;
    }

    boolean hasSent() {
        return sent;
    }

    private void field(String name, Value value) {
        synchronized (report) {
            if (entry == null) {
                report.field(name, value);
            } else {
                entry.put(name, value);
            }
        }
    }

    private void print(String text) {
        synchronized (report) {
            report.print(text);
        }
    }

    private String heading() {
        return place.isEmpty() ? target : target + ": " + place;
    }

    @Override
    public void reached(Account account, String stack) {
        place = "stack " + stack + " in " + account.describe();
        field("stack", Str.of(stack));
        field("cloud", Str.of(account.cloud()));
        field("account", Str.of(account.name()));
        field("region", Str.of(account.region()));
        field("status", None.NONE);
    }

    @Override
    public boolean accept(List<Diagnostic> diagnostics) {
        synchronized (report) {
            for (Diagnostic diagnostic : diagnostics) {
                if (reported.add(diagnostic.severity() + diagnostic.identity())) {
                    report.add(List.of(diagnostic.inTarget(target)));
                }
                if (diagnostic.is(DeployCredentials.RULE) || diagnostic.is(DeployUnreachable.RULE)) {
                    report.exitWith(Report.CANNOT_RUN);
                }
            }
            return diagnostics.stream().noneMatch(report::fails);
        }
    }

    @Override
    public void record(Plan plan) {
        field("action", Str.of(plan.action().label()));
        field("changes", DiffJson.changes(plan.diff()));
        field("capabilities", ListValue.ofStrings(plan.capabilities()));
        field("notes", ListValue.ofStrings(plan.notes()));
    }

    @Override
    public void show(Plan plan) {
        record(plan);
        Terminal terminal = invocation.terminal();
        print(
                report.format().equals("markdown")
                        ? PlanText.markdown(target, place.isEmpty() ? "its stack" : place, plan)
                        : PlanText.of(heading(), plan, terminal.outPaint()) + (entry == null ? "" : "\n"));
        // Whoever is asked must see the plan, even where standard output goes elsewhere.
        if (questions.willAsk() && !(report.isText() && terminal.ttys().contains("1"))) {
            terminal.err().print(LogCommands.inText(PlanText.of(heading(), plan, terminal.errPaint())));
        }
    }

    @Override
    public void skipped(String because) {
        field("action", Str.of("skipped"));
        progress("skipped, because of " + because);
    }

    @Override
    public void inSync(@Nullable Boolean equal) {
        field("in_sync", equal == null ? None.NONE : Bool.of(equal));
        String verdict = equal == null ? "not compared" : equal ? "in sync" : "differs from the project";
        String state = status.isEmpty() ? (equal == null ? "not known" : "not deployed") : status + ", " + verdict;
        print(Paint.printable(target + ": " + state + (place.isEmpty() ? "" : " (" + place + ")")) + "\n");
    }

    @Override
    public void drift(StackDiff drifted, Map<String, String> uninspected) {
        field("drifted", DiffJson.changes(drifted));
        field("uninspected", Json.strings(uninspected));
        print(PlanText.drift(
                heading(), drifted, uninspected, invocation.terminal().outPaint()));
        report.exitWith(drifted.isEmpty() ? Report.FINE : Report.FAILED);
    }

    @Override
    public void sending() {
        sent = true;
        atWork = true;
        if (entry != null) {
            progress("started");
        }
    }

    @Override
    public void progress(String line) {
        synchronized (report) {
            report.progress(entry == null ? line : target + ": " + line);
        }
    }

    /** The events of several stacks would drown each other, so then only failures are shown. */
    @Override
    public void event(Duration elapsed, StatusEvent event) {
        if (entry == null || event.status().endsWith("_FAILED")) {
            String reason = event.reason().strip().replaceAll("\\s+", " ");
            progress(String.format(
                    Locale.ROOT,
                    "%3d:%02d  %-20s  %s%s",
                    elapsed.toMinutes(),
                    elapsed.toSecondsPart(),
                    event.status(),
                    event.resource(),
                    reason.isEmpty() ? "" : ": " + reason));
        }
    }

    @Override
    public void status(String now) {
        if (entry != null && sent && now.endsWith("_IN_PROGRESS") && !now.equals(status)) {
            progress(now);
        }
        status = now;
        atWork |= now.endsWith("_IN_PROGRESS");
        field("status", Str.of(now));
    }

    @Override
    public void finished(String stack, String end) {
        status(end);
        atWork = false;
        print(Paint.printable((entry == null ? stack : target) + ": " + end) + "\n");
    }

    @Override
    public void outputs(Dict outputs) {
        field("outputs", outputs);
        boolean alone = report.command().equals("outputs");
        StringBuilder text = new StringBuilder(
                alone || !outputs.truthy()
                        ? ""
                        : entry == null ? "outputs:\n" : Paint.printable("outputs of " + target + ":") + "\n");
        for (Map.Entry<Value, Value> output : outputs.entries()) {
            Value value = output.getValue();
            boolean plain =
                    value instanceof Str && value.truthy() && !value.str().contains("\n");
            text.append(alone ? "" : "  ")
                    .append(Paint.printable(
                            output.getKey().str() + ": " + (plain ? value.str() : JsonWriter.compact(value))))
                    .append('\n');
        }
        print(text.toString());
    }
}
