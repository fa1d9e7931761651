package dev.stackc.playbook.run;

import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.filter.ansible.Switches;
import dev.stackc.playbook.model.PlayStep;
import dev.stackc.playbook.model.Role;
import dev.stackc.playbook.model.Task;
import dev.stackc.playbook.model.TaskLoader;
import dev.stackc.playbook.module.Modules;
import dev.stackc.playbook.module.TaskFailure;
import dev.stackc.playbook.rule.PlaybookLeftOut;
import dev.stackc.playbook.scope.Precedence;
import dev.stackc.playbook.state.Batch;
import dev.stackc.playbook.state.RunState;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.value.Dict;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Takes the hosts of one batch through a play in lockstep, as Ansible's linear strategy does. */
final class StepRunner {
    private final RunState run;
    private final Precedence precedence;
    private final Batch batch;
    private final List<HostProgress> everyone;
    private final TaskRunner tasks;
    private final Includes includes;

    private final MetaActions meta;

    StepRunner(RunState run, Precedence precedence, TaskLoader loader, Batch batch, List<HostProgress> everyone) {
        this.run = run;
        this.precedence = precedence;
        this.batch = batch;
        this.everyone = everyone;
        this.meta = new MetaActions(run, precedence, batch, everyone);

        this.includes = new Includes(run, loader, batch.play());
        this.tasks = new TaskRunner(run, precedence, batch, includes);
    }

    boolean hasEndedPlay() {
        return meta.hasEndedPlay();
    }

    void runPlay() {
        for (List<PlayStep> section : batch.play().sections()) {
            run(section, everyone);
            flushHandlers(everyone);
        }
    }

    private void run(List<PlayStep> steps, List<HostProgress> hosts) {
        for (PlayStep step : steps) {
            List<HostProgress> active = active(hosts);
            if (active.isEmpty()) {
                return;
            }
            if (step instanceof Task task) {
                task(task, active);
            } else if (step instanceof PlayStep.Block block) {
                block(block, active);
            } else if (step instanceof PlayStep.RoleTasks role) {
                role(role, active);
            }
        }
    }

    private static List<HostProgress> active(List<HostProgress> hosts) {
        List<HostProgress> active = new ArrayList<>(hosts.size());
        for (HostProgress host : hosts) {
            if (host.isActive()) {
                active.add(host);
            }
        }
        return active;
    }

    private void role(PlayStep.RoleTasks step, List<HostProgress> hosts) {
        run(step.tasks(), hosts);
        for (HostProgress host : hosts) {
            host.leaving = step.role().equals(host.leaving) ? null : host.leaving;
            if (host.isActive() && host.startedRoles.contains(step.role().identity())) {
                host.finishedRoles.add(step.role().identity());
            }
        }
    }

    private void block(PlayStep.Block block, List<HostProgress> hosts) {
        int rescues = block.rescue().isEmpty() ? 0 : 1;
        for (HostProgress host : hosts) {
            host.rescuers += rescues;
            host.mayHaveFailed = rescues > 0 ? null : host.mayHaveFailed;
        }
        run(block.tasks(), hosts);
        List<HostProgress> rescued = new ArrayList<>();
        for (HostProgress host : rescues > 0 ? hosts : List.<HostProgress>of()) {
            host.rescuers--;
            HostProgress.Failure failure = host.failure;
            if (failure != null) {
                Task task = failure.task();
                Dict described = Dict.of(
                                "name", task.own("name") instanceof ScalarNode name ? name.toValue() : Str.EMPTY)
                        .with("action", Str.of(task.call().name().text()));
                host.state.facts().set("ansible_failed_task", task.call().name(), described, false);
                host.state
                        .facts()
                        .set(
                                "ansible_failed_result",
                                task.call().name(),
                                failure.result(),
                                run.controller().secrets().reads() > 0);
                host.failure = null;
                rescued.add(host);
            } else if (host.mayHaveFailed != null) {
                warnOfRescue(block.rescue(), host.mayHaveFailed);
            }
        }
        run(block.rescue(), rescued);
        if (!block.always().isEmpty()) {
            always(block.always(), hosts);
        }
    }

    /** A rescue that ends the play anyway changes no run that succeeds. */
    private void warnOfRescue(List<PlayStep> rescue, Task passedOver) {
        Task effect = null;
        for (PlayStep step : rescue) {
            if (step instanceof Task task && task.call().module().equals("fail") && task.own("when") == null) {
                return;
            }
            effect = effect == null
                            && step instanceof Task task
                            && Modules.hasEffect(task.call().module())
                    ? task
                    : effect;
        }
        if (effect != null) {
            run.warn(Diagnostic.of(
                    PlaybookLeftOut.RULE,
                    effect.span(),
                    "this rescue is left out: " + passedOver.describe() + " is taken to succeed"));
        }
    }

    private void always(List<PlayStep> steps, List<HostProgress> hosts) {
        Map<HostProgress, HostProgress.Failure> failures = new HashMap<>();
        for (HostProgress host : hosts) {
            if (host.failure != null) {
                failures.put(host, host.failure);
                host.failure = null;
            }
        }
        run(steps, hosts);
        failures.forEach((host, failure) -> host.failure = host.failure != null ? host.failure : failure);
    }

    private void task(Task task, List<HostProgress> reached) {
        Role role = task.enclosure().role();
        List<HostProgress> hosts = new ArrayList<>(reached);
        if (role != null && !role.allowsDuplicates() && !task.isHandler()) {
            hosts.removeIf(host -> host.finishedRoles.contains(role.identity()));
        }
        if (hosts.isEmpty() || !(task.isHandler() || run.wanted().runs(tags(task)))) {
            return;
        }
        if (task.call().module().equals("meta")) {
            flushHandlers(meta.apply(task, hosts));
            return;
        }
        boolean once = tasks.runsOnce(task, hosts.get(0));
        for (HostProgress host : once ? hosts.subList(0, 1) : hosts) {
            tasks.run(task, host, once);
        }
        Node fatal = task.enclosure().keyword("any_errors_fatal");
        if (once || (fatal != null && Switches.isOn(fatal.toValue()))) {
            spreadFailure(hosts);
        }
        for (Includes.Inclusion inclusion : includes.take()) {
            include(task, inclusion);
        }
    }

    private static void spreadFailure(List<HostProgress> hosts) {
        HostProgress.Failure first = null;
        for (HostProgress host : hosts) {
            first = first != null ? first : host.failure;
        }
        for (HostProgress host : hosts) {
            host.failure = host.failure != null ? host.failure : first;
        }
    }

    private Set<String> tags(Task task) {
        Set<String> tags = new HashSet<>();
        for (Node written : task.enclosure().all("tags")) {
            Value value = precedence.evaluate(written, batch.play(), task.enclosure(), List.of());
            for (Value each : value instanceof Sequence ? value.iterate() : List.of(value)) {
                for (String tag : each.str().split(",", -1)) {
                    tags.add(tag.strip());
                }
            }
        }
        return tags;
    }

    private void include(Task task, Includes.Inclusion inclusion) {
        List<HostProgress> hosts = active(new ArrayList<>(inclusion.hosts().keySet()));
        if (hosts.isEmpty()) {
            return;
        }
        List<PlayStep> steps;
        try {
            steps = inclusion.load().get();
        } catch (Fault fault) {
            // What may never be included cannot be said to fail. A missing role fails its hosts; a malformed one ends
            // the run.
            boolean certain = false;
            for (HostProgress host : hosts) {
                if (inclusion.doubtOf(host) == null && host.lastingDoubt == null) {
                    certain = true;
                    tasks.fail(task, host, fault.orAt(task.span()), TaskFailure.resultOf(fault));
                }
            }
            if (run.unknowns().causeOf(fault) != null
                    || (certain && !fault.diagnostic().is(FileUnreadable.RULE))) {
                throw fault;
            }
            for (HostProgress host : certain ? List.<HostProgress>of() : hosts) {
                Undefined doubt = Objects.requireNonNullElse(inclusion.doubtOf(host), host.lastingDoubt);
                run.warn(Diagnostic.of(
                                PlaybookLeftOut.RULE,
                                task.span(),
                                "this may run, and cannot be loaded: "
                                        + fault.diagnostic().message())
                        .note(doubt.reason().message()));
            }
            return;
        }
        Map<HostProgress, Optional<Undefined>> before = new HashMap<>();
        for (HostProgress host : hosts) {
            before.put(host, Optional.ofNullable(host.doubt));
            host.doubt = inclusion.doubtOf(host);
        }
        run(steps, hosts);
        before.forEach((host, doubt) -> host.doubt = doubt.orElse(null));
    }

    private void flushHandlers(List<HostProgress> hosts) {
        // A handler may notify another, even an earlier one.
        boolean ran = !hosts.isEmpty();
        while (ran) {
            ran = false;
            for (Task handler : List.copyOf(batch.play().handlers())) {
                Map<HostProgress, Optional<Undefined>> before = new LinkedHashMap<>();
                for (HostProgress host : hosts) {
                    if (host.isActive() && host.notified.containsKey(handler)) {
                        before.put(host, Optional.ofNullable(host.doubt));
                        host.doubt = Objects.requireNonNull(host.notified.get(handler))
                                .orElse(host.doubt);
                    }
                }
                if (!before.isEmpty()) {
                    ran = true;
                    task(handler, new ArrayList<>(before.keySet()));
                    before.forEach((host, doubt) -> {
                        host.notified.remove(handler);
                        host.doubt = doubt.orElse(null);
                    });
                }
            }
        }
    }
}
