package dev.stackc.playbook.run;

import dev.stackc.document.ScalarNode;
import dev.stackc.playbook.model.Role;
import dev.stackc.playbook.model.Task;
import dev.stackc.playbook.rule.PlaybookInvalid;
import dev.stackc.playbook.scope.Precedence;
import dev.stackc.playbook.scope.TaskScope;
import dev.stackc.playbook.state.Batch;
import dev.stackc.playbook.state.RunState;
import dev.stackc.source.Fault;
import dev.stackc.value.Undefined;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@code meta} tasks of one batch, which steer the run itself. */
final class MetaActions {
    private final RunState run;
    private final Precedence precedence;
    private final Batch batch;
    private final List<HostProgress> everyone;
    private boolean endedPlay;

    MetaActions(RunState run, Precedence precedence, Batch batch, List<HostProgress> everyone) {
        this.run = run;
        this.precedence = precedence;
        this.batch = batch;
        this.everyone = everyone;
    }

    boolean hasEndedPlay() {
        return endedPlay;
    }

    /** Returns the hosts whose handlers are to run now. */
    List<HostProgress> apply(Task task, List<HostProgress> hosts) {
        ScalarNode written = task.call().free();
        String action = written == null
                ? ""
                : precedence
                        .scope(batch, hosts.get(0).state, task.enclosure(), List.of())
                        .value(written)
                        .str();
        boolean forAll = action.equals("end_play") || action.equals("end_batch") || action.equals("clear_facts");
        List<HostProgress> flushing = new ArrayList<>();
        for (HostProgress host : forAll ? hosts.subList(0, 1) : hosts) {
            run.count(task.span());
            TaskScope.Decision decision = decide(task, host);
            Undefined doubt = decision.doubt() != null ? decision.doubt() : host.doubt;
            if (decision.failed() != null) {
                continue;
            }
            switch (action) {
                case "end_play", "end_batch", "end_host", "end_role" ->
                    (forAll ? everyone : List.of(host)).forEach(each -> end(task, action, each, doubt));
                case "flush_handlers" -> {
                    flushing.add(host);
                    if (doubt != null) {
                        // The handlers run now or later, so what they set is not known in between.
                        host.notified.replaceAll((handler, due) -> Optional.of(due.orElse(doubt)));
                    }
                }
                case "clear_facts" ->
                    everyone.forEach(each -> {
                        each.state.cached().slots().clear();
                        if (doubt == null) {
                            each.state.gathered().clear();
                        }
                    });
                case "noop", "reset_connection", "refresh_inventory", "clear_host_errors" -> {}
                default -> throw new Fault(PlaybookInvalid.RULE, task.span(), "meta has no action \"" + action + "\"");
            }
        }
        return task.isHandler() ? List.of() : flushing;
    }

    /** On a host that may not get here, a condition that fails is one more thing that we cannot tell. */
    private TaskScope.Decision decide(Task task, HostProgress host) {
        try {
            return precedence
                    .scope(batch, host.state, task.enclosure(), List.of())
                    .decide(task.enclosure().all("when"));
        } catch (Fault fault) {
            if (run.unknowns().causeOf(fault) == null && host.currentDoubt() == null) {
                throw fault;
            }
            return new TaskScope.Decision(null, host.currentDoubt());
        }
    }

    private void end(Task task, String action, HostProgress host, @Nullable Undefined doubt) {
        Role role = task.enclosure().role();
        if (action.equals("end_role") && role == null) {
            throw new Fault(PlaybookInvalid.RULE, task.span(), "end_role can stand only in a role");
        }
        if (doubt != null) {
            host.lastingDoubt = host.lastingDoubt != null
                    ? host.lastingDoubt
                    : doubt.note(() -> "it decides whether the play goes on after " + task.describe());
        } else if (action.equals("end_role")) {
            host.leaving = role;
        } else {
            host.ended = true;
            batch.remove(host.state);
            endedPlay |= action.equals("end_play");
        }
    }
}
