package dev.stackc.playbook.run;

import dev.stackc.document.Node;
import dev.stackc.playbook.model.Enclosure;
import dev.stackc.playbook.model.Role;
import dev.stackc.playbook.model.Task;
import dev.stackc.playbook.rule.PlaybookFailed;
import dev.stackc.playbook.scope.Precedence;
import dev.stackc.playbook.scope.TaskScope;
import dev.stackc.playbook.state.Batch;
import dev.stackc.playbook.state.RunState;
import dev.stackc.source.Fault;
import dev.stackc.value.Sequence;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the handlers that a task notifies. A host is taken to be new, so the first write of a file is a change. */
final class Handlers {
    private final RunState run;
    private final Precedence precedence;
    private final Batch batch;

    Handlers(RunState run, Precedence precedence, Batch batch) {
        this.run = run;
        this.precedence = precedence;
        this.batch = batch;
    }

    /** @param changed true, false or unknown */
    void notify(Task task, HostProgress host, Value changed, TaskScope scope, @Nullable Undefined doubt) {
        Undefined unsure = changed instanceof Undefined unknown
                ? unknown.note(() -> "it decides whether " + task.describe() + " notifies its handlers")
                : doubt;
        for (Node written : Enclosure.listed(task.enclosure().keyword("notify"))) {
            Value names = scope.known(written);
            for (Value name : names instanceof Sequence ? names.iterate() : List.of(names)) {
                List<Task> found = name instanceof Undefined ? batch.play().handlers() : named(name.str());
                if (found.isEmpty()
                        && unsure == null
                        && run.settings().flag("defaults.error_on_missing_handler", true)) {
                    run.report(new Fault(
                            PlaybookFailed.RULE, written.span(), "there is no handler \"" + name.str() + "\""));
                }
                Optional<Undefined> due = Optional.ofNullable(name instanceof Undefined unknown ? unknown : unsure);
                for (Task handler : found) {
                    host.notified.merge(handler, due, (earlier, later) -> earlier.isEmpty() ? earlier : later);
                }
            }
        }
    }

    /** One handler of that name, and all that listen to it. */
    private List<Task> named(String name) {
        List<Task> found = new ArrayList<>();
        Set<String> listeners = new HashSet<>();
        boolean isNamed = false;
        for (Task handler : inSearchOrder()) {
            String own = nameOf(handler);
            Role role = handler.enclosure().role();
            if (!isNamed
                    && (own.equals(name)
                            || (role != null
                                    && (name.equals(role.name() + " : " + own)
                                            || name.equals(role.fullName() + " : " + own))))) {
                isNamed = true;
                found.add(handler);
            }
            for (Node topic : Enclosure.listed(handler.own("listen"))) {
                if (topic.toValue().str().equals(name) && (own.isEmpty() || listeners.add(own))) {
                    found.add(handler);
                }
            }
        }
        return found;
    }

    /** The list that was loaded last comes first, and keeps its own order. */
    private List<Task> inSearchOrder() {
        List<Task> handlers = batch.play().handlers();
        List<Task> ordered = new ArrayList<>();
        int end = handlers.size();
        for (int start = end - 1; start >= 0; start--) {
            if (start == 0
                    || !handlers.get(start)
                            .enclosure()
                            .isBeside(handlers.get(start - 1).enclosure())) {
                ordered.addAll(handlers.subList(start, end));
                end = start;
            }
        }
        return ordered;
    }

    /** Empty where it has none, or its template fails, which Ansible passes over too. */
    private String nameOf(Task handler) {
        Node name = handler.own("name");
        try {
            return name == null
                    ? ""
                    : precedence
                            .evaluate(name, batch.play(), handler.enclosure(), List.of())
                            .str();
        } catch (Fault undefined) {
            return "";
        }
    }
}
