package dev.stackc.playbook.run;

import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.playbook.model.Enclosure;
import dev.stackc.playbook.model.ModuleCall;
import dev.stackc.playbook.model.Role;
import dev.stackc.playbook.model.Task;
import dev.stackc.playbook.module.ModuleRun;
import dev.stackc.playbook.module.Modules;
import dev.stackc.playbook.module.TaskFailure;
import dev.stackc.playbook.rule.PlaybookFailed;
import dev.stackc.playbook.scope.TaskScope;
import dev.stackc.playbook.state.RunState;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One task on one host: for each item its conditions, its module, and the keywords that judge the result. */
final class TaskAttempt {
    private static final List<String> ALWAYS_CHANGED = List.of("command", "shell", "raw", "script");

    /** Whether an item failed that its own {@code ignore_errors} did not cover. */
    boolean itemFailed;

    private final TaskRunner runner;
    private final RunState run;
    private final Task task;
    private final HostProgress host;
    private final boolean once;
    private final boolean mayIgnore;
    private final List<Runnable> afterwards = new ArrayList<>();

    TaskAttempt(TaskRunner runner, Task task, HostProgress host, boolean once) {
        this.runner = runner;
        this.run = runner.run;
        this.task = task;
        this.host = host;
        this.once = once;
        this.mayIgnore = task.enclosure().keyword("ignore_errors") != null;
    }

    void finish() {
        for (Runnable change : afterwards) {
            change.run();
        }
    }

    /** Lets the task's own conditions and later items see a result. */
    void register(Value result, boolean secret) {
        if (task.own("register") instanceof ScalarNode name) {
            host.state.facts().set(name, task.call().name(), result, secret);
        }
    }

    TaskOutcome whole(@Nullable Undefined doubt) {
        return item(new Includes.Item(List.of(), new Dict()), doubt, false);
    }

    TaskOutcome item(Includes.Item item, @Nullable Undefined loopDoubt, boolean secret) {
        int before = secret ? -1 : run.controller().secrets().reads();
        Undefined doubt = loopDoubt != null ? loopDoubt : host.doubt;
        TaskScope scope = runner.scope(task, host, item.variables());
        String module = task.call().module();
        ModuleRun call = null;
        try {
            TaskScope.Decision decision = decide(scope, doubt != null ? doubt : host.lastingDoubt);
            if (decision.failed() != null) {
                return TaskOutcome.skipped(decision.failed());
            }
            doubt = doubt != null ? doubt : decision.doubt();
            Role role = task.enclosure().role();
            if (role != null && doubt == null) {
                host.startedRoles.add(role.identity());
            }
            if (JinjaEngine.isTemplate(module)) {
                module = scope.known(task.call().name()) instanceof Str name ? ModuleCall.shortName(name.text()) : "";
            }
            host.mayHaveFailed = Modules.mayFailUnseen(module) && !mayIgnore ? task : host.mayHaveFailed;
            ModuleRun.Circumstances circumstances =
                    new ModuleRun.Circumstances(once, before, afterwards, host.rescuers == 0 && !mayIgnore);
            call = new ModuleRun(
                    run,
                    runner.batch,
                    task,
                    host.state,
                    scope,
                    doubt != null ? doubt : host.lastingDoubt,
                    circumstances);
            if (Includes.isInclude(module)) {
                runner.includes.request(task, host, scope, call.arguments(module, "file"), item, doubt);
                return new TaskOutcome(Dict.of("changed", Bool.FALSE), null, false);
            }
            return judged(module, result(module, call, doubt), item, doubt, call.hasReadSecret());
        } catch (Fault fault) {
            Undefined cause = run.unknowns().causeOf(fault.orAt(task.span()));
            if (cause != null && call != null && Modules.hasEffect(module)) {
                call.needs(fault, "it is needed");
            }
            cause = cause != null ? cause : doubt != null ? doubt : host.lastingDoubt;
            cause = (cause != null || Modules.hasEffect(module)) ? cause : goingOnPast(fault);
            return cause != null
                    ? new TaskOutcome(cause, null, false)
                    : TaskOutcome.failed(fault, run.controller().secrets().reads() > before);
        }
    }

    /**
     * Reports a missing variable that ends the run, and gives an unknown in its place: going on shows what else is
     * missing. Null for any other fault.
     */
    @Nullable
    Undefined goingOnPast(Fault fault) {
        if (host.rescuers > 0 || mayIgnore || !fault.diagnostic().is(TemplateUndefined.RULE)) {
            return null;
        }
        runner.report(task, host, fault.orAt(task.span()));
        return Undefined.unknown(fault.orAt(task.span()).diagnostic());
    }

    /** Under a doubt, a condition that fails is one more thing that we cannot tell. */
    private TaskScope.Decision decide(TaskScope scope, @Nullable Undefined doubt) {
        try {
            return scope.decide(task.enclosure().all("when"));
        } catch (Fault fault) {
            Undefined cause = run.unknowns().causeOf(fault);
            cause = cause != null ? cause : doubt != null ? doubt : goingOnPast(fault);
            if (cause == null) {
                throw fault;
            }
            return new TaskScope.Decision(null, cause);
        }
    }

    private Value result(String module, ModuleRun call, @Nullable Undefined doubt) {
        Value result;
        try {
            result = Modules.run(module, call);
        } catch (Fault failure) {
            boolean ofModule = failure.diagnostic().is(PlaybookFailed.RULE)
                    || failure.diagnostic().is(FileUnreadable.RULE);
            if (task.own("failed_when") == null || !ofModule) {
                throw failure;
            }
            return TaskFailure.resultOf(failure);
        }
        if (!(result instanceof Dict dict)) {
            return result;
        }
        dict.slots().putIfAbsent(Str.of("failed"), Bool.FALSE);
        dict.slots().putIfAbsent(Str.of("changed"), Bool.FALSE);
        // Whether it is skipped is not known, so neither is the shape of its result.
        return doubt != null ? doubt : dict;
    }

    /** Applies {@code changed_when}, {@code failed_when} and {@code until}, each of which sees the result, and notifies. */
    private TaskOutcome judged(
            String module, Value result, Includes.Item item, @Nullable Undefined doubt, boolean secret) {
        Node notify = task.enclosure().keyword("notify");
        if (notify == null
                && task.own("changed_when") == null
                && task.own("failed_when") == null
                && task.own("until") == null) {
            return new TaskOutcome(result, null, secret);
        }
        Value changed = verdict("changed_when", result, item, secret);
        if (result instanceof Dict dict && changed != null) {
            dict.put("changed", changed);
        }
        Value failed = verdict("failed_when", result, item, secret);
        if (result instanceof Dict dict && failed != null) {
            dict.with("failed", failed).put("failed_when_result", failed);
        }
        if (result instanceof Dict dict && task.own("until") != null) {
            dict.put("attempts", Int.of(1));
        }
        Node failing = Bool.TRUE.equals(failed)
                ? task.own("failed_when")
                : Bool.FALSE.equals(verdict("until", result, item, secret)) ? task.own("until") : null;
        if (failing != null && doubt == null && host.lastingDoubt == null) {
            Fault fault = new Fault(PlaybookFailed.RULE, failing.span(), "this condition makes the task fail");
            return new TaskOutcome(
                    result instanceof Dict dict ? dict.with("failed", Bool.TRUE) : result, fault, secret);
        }
        changed = changed != null ? changed : changed(module, result);
        if (notify != null && !Bool.FALSE.equals(changed)) {
            runner.handlers.notify(task, host, changed, runner.scope(task, host, item.variables()), doubt);
        }
        return new TaskOutcome(result, null, secret);
    }

    private Value changed(String module, Value result) {
        if (result instanceof Dict dict) {
            return Objects.requireNonNullElse(dict.get("changed"), Bool.FALSE);
        }
        String text = task.written().span().text();
        boolean unguarded = ALWAYS_CHANGED.contains(module) && !text.contains("creates") && !text.contains("removes");
        return module.equals("debug") ? Bool.FALSE : unguarded ? Bool.TRUE : result;
    }

    /** True, false or unknown; null where the task has no such keyword. */
    private @Nullable Value verdict(String keyword, Value result, Includes.Item item, boolean secret) {
        Node written = task.own(keyword);
        if (written == null) {
            return null;
        }
        register(result, secret);
        TaskScope.Decision decision = runner.scope(task, host, item.variables()).decide(Enclosure.listed(written));
        return decision.doubt() != null ? decision.doubt() : Bool.of(decision.failed() == null);
    }
}
