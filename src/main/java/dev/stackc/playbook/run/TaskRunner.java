package dev.stackc.playbook.run;

import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.playbook.model.Task;
import dev.stackc.playbook.module.TaskFailure;
import dev.stackc.playbook.scope.Precedence;
import dev.stackc.playbook.scope.TaskScope;
import dev.stackc.playbook.state.Assignments;
import dev.stackc.playbook.state.Batch;
import dev.stackc.playbook.state.HostState;
import dev.stackc.playbook.state.RunState;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.value.Dict;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import dev.stackc.vars.Secrets;
import dev.stackc.vars.Tier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs a task on one host, over all its items, and deals with its result and its failure. */
final class TaskRunner {
    final RunState run;
    final Batch batch;
    final Handlers handlers;
    final Includes includes;

    private final Precedence precedence;

    TaskRunner(RunState run, Precedence precedence, Batch batch, Includes includes) {
        this.run = run;
        this.precedence = precedence;
        this.batch = batch;
        this.handlers = new Handlers(run, precedence, batch);
        this.includes = includes;
    }

    TaskScope scope(Task task, HostProgress host, List<Tier> loopVars) {
        return precedence.scope(batch, host.state, task.enclosure(), loopVars);
    }

    /** The {@code free} strategies have no {@code run_once}. */
    boolean runsOnce(Task task, HostProgress first) {
        Node once = task.enclosure().keyword("run_once");
        Node strategy = batch.play().own("strategy");
        boolean free = strategy != null && String.valueOf(strategy.string()).matches(".*(free|host_pinned)");
        return task.call().module().equals("add_host")
                || (once != null && !free && scope(task, first, List.of()).flag(once, false));
    }

    void run(Task task, HostProgress host, boolean once) {
        run.count(task.span());
        TaskAttempt attempt = new TaskAttempt(this, task, host, once);
        // A task that fails sets nothing, not even for the items before the one that failed.
        List<Runnable> undoing = new ArrayList<>();
        if (host.rescuers > 0 || task.enclosure().keyword("ignore_errors") != null) {
            (once ? batch.hosts() : List.of(host.state)).forEach(receiver -> undoing.add(receiver.undoing()));
        }
        TaskOutcome outcome = task.loop() == null ? attempt.whole(null) : loop(attempt, task, host);
        if (outcome.hasFailed()) {
            undoing.forEach(Runnable::run);
        } else {
            attempt.finish();
        }
        if (task.own("register") instanceof ScalarNode name) {
            for (HostState receiver : once ? batch.hosts() : List.of(host.state)) {
                receiver.facts().set(name, task.call().name(), outcome.result(), outcome.secret());
            }
        }
        Fault fault = outcome.fault();
        if (fault != null && (attempt.itemFailed || !ignoresErrors(task, host, List.of()))) {
            fail(task, host, fault.orAt(task.span()), outcome.result());
        }
    }

    private boolean ignoresErrors(Task task, HostProgress host, List<Tier> loopVars) {
        return scope(task, host, loopVars).flag(task.enclosure().keyword("ignore_errors"), false);
    }

    private TaskOutcome loop(TaskAttempt attempt, Task task, HostProgress host) {
        Secrets secrets = run.controller().secrets();
        int before = secrets.reads();
        TaskScope scope = scope(task, host, List.of());
        TaskLoop loop;
        try {
            loop = TaskLoop.of(run, task, scope);
        } catch (Fault fault) {
            return withoutItems(attempt, task, host, fault, scope);
        }
        boolean secret = secrets.reads() > before;
        List<TaskOutcome> items = new ArrayList<>();
        Fault failure = null;
        boolean goesOn = true;
        for (int index = 0; index < loop.size() && goesOn; index++) {
            run.count(task.span());
            Dict given = loop.variables(index);
            Assignments assigned = new Assignments(secrets);
            for (Map.Entry<Value, Value> variable : given.entries()) {
                assigned.set(variable.getKey().str(), loop.written(), variable.getValue(), secret);
            }
            List<Tier> loopVars = List.of(assigned);
            TaskOutcome item = attempt.item(new Includes.Item(loopVars, given), loop.doubt(), secret)
                    .ofItem(given);
            items.add(item);
            attempt.register(item.result(), item.secret());
            failure = failure == null && item.fault() != null && !ignoresErrors(task, host, loopVars)
                    ? item.fault()
                    : failure;
            try {
                goesOn = !loop.breaks(() -> scope(task, host, loopVars));
            } catch (Fault fault) {
                if (host.currentDoubt() == null) {
                    return TaskOutcome.failed(fault, secret);
                }
            }
        }
        attempt.itemFailed = failure != null;
        return TaskOutcome.ofLoop(items, failure);
    }

    /** A loop over something undefined is no fault where the task's conditions skip it, or may. */
    private TaskOutcome withoutItems(TaskAttempt attempt, Task task, HostProgress host, Fault fault, TaskScope scope) {
        Undefined doubt = run.unknowns().causeOf(fault);
        doubt = doubt != null ? doubt : host.currentDoubt();
        try {
            TaskScope.Decision decision = scope.decide(task.enclosure().all("when"));
            if (decision.failed() != null
                    && (doubt != null || fault.diagnostic().is(TemplateUndefined.RULE))) {
                return TaskOutcome.skipped(decision.failed());
            }
            doubt = doubt != null ? doubt : decision.doubt();
        } catch (Fault needsTheItem) {
            Undefined unused = run.unknowns().causeOf(needsTheItem);
        }
        doubt = doubt != null ? doubt : attempt.goingOnPast(fault);
        return doubt != null ? attempt.whole(doubt) : TaskOutcome.failed(fault, false);
    }

    /** Reports a failure that nothing in the play handles. */
    void report(Task task, HostProgress host, Fault fault) {
        Span at = Objects.requireNonNull(fault.diagnostic().span()).origin();
        run.report(fault.note((task.written().span().contains(at) ? "" : "in " + task.describe() + ", ")
                + "on the host " + host.state.name()));
    }

    void fail(Task task, HostProgress host, Fault fault, Value result) {
        if (host.rescuers == 0) {
            report(task, host, fault);
            batch.remove(host.state);
        }
        host.failure = new HostProgress.Failure(task, result instanceof Dict dict ? dict : TaskFailure.resultOf(fault));
    }
}
