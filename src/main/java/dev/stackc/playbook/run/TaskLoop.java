package dev.stackc.playbook.run;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.playbook.model.Enclosure;
import dev.stackc.playbook.model.Task;
import dev.stackc.playbook.model.VariableNames;
import dev.stackc.playbook.rule.PlaybookFailed;
import dev.stackc.playbook.scope.TaskScope;
import dev.stackc.playbook.state.RunState;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import dev.stackc.template.RenderContext;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Arguments;
import dev.stackc.value.Bool;
import dev.stackc.value.Deferred;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The items of a {@code loop} or {@code with_}, and the variables that {@code loop_control} gives each. */
final class TaskLoop {
    private final Node written;
    private final @Nullable Node control;
    private final List<Value> items;
    private final String loopVar;
    private final @Nullable String indexVar;
    private final boolean extended;
    private final boolean withAllItems;
    private @Nullable Undefined doubt;

    /** A list that is not known counts as one unknown item, which may or may not be there. */
    private TaskLoop(Task task, Node written, Value list, TaskScope scope) {
        this.written = written;
        this.control = task.own("loop_control");
        this.doubt = list instanceof Undefined unknown ? unknown : null;
        this.items = doubt != null ? List.of(list) : list.iterate();
        this.loopVar = Objects.requireNonNullElse(name("loop_var", scope), "item");
        this.indexVar = name("index_var", scope);
        this.extended = scope.flag(control == null ? null : control.get("extended"), false);
        this.withAllItems = scope.flag(control == null ? null : control.get("extended_allitems"), true);
    }

    static TaskLoop of(RunState run, Task task, TaskScope scope) {
        MapNode.Entry loop = Objects.requireNonNull(task.loop());
        Node written = loop.value();
        try {
            Value list = loop.name().equals("loop")
                    ? scope.known(written)
                    : run.unknowns().knownParts(new Deferred(() -> lookUp(run, task, loop, scope)));
            if (!(list instanceof Sequence || list instanceof Undefined)) {
                throw PlaybookFailed.RULE
                        .fault("loop needs a list, not " + list.describe())
                        .note(
                                list instanceof Dict
                                        ? "add | dict2items"
                                        : "use query() in place of lookup(), or add | list");
            }
            if (list instanceof Undefined unknown) {
                list = ((Undefined.Used) unknown.fail().orAt(written.span())).value();
            }
            TaskLoop items = new TaskLoop(task, written, list, scope);
            Limit.UNROLLED.check(items.size());
            return items;
        } catch (Fault fault) {
            throw fault.orAt(written.span());
        }
    }

    private static Value lookUp(RunState run, Task task, MapNode.Entry loop, TaskScope scope) {
        String lookup = loop.name().substring("with_".length());
        Value terms = Undefined.require(scope.lazy(loop.value()));
        String written = loop.value().string();
        if (terms instanceof Str
                && written != null
                && JinjaEngine.isTemplate(written)
                && !written.equals(written.strip())) {
            terms = scope.lazy(
                    Nodes.scalar(Str.of(written.strip()), loop.value().span()));
        }
        RenderContext context = scope.context();
        if (lookup.endsWith("first_found")) {
            String module = task.call().module();
            String subfolder = module.contains("template") ? "templates" : module.contains("var") ? "vars" : "files";
            context = context.withSearchPath(context.searchFolders(subfolder));
            terms = defined(terms);
        }
        boolean listed = terms instanceof Sequence || (terms instanceof HostObject object && object.isIterable());
        Span site = loop.key().span();
        return run.controller()
                .templates()
                .engine()
                .host(site.file(), context)
                .lookup(lookup, new Arguments(listed ? terms.iterate() : List.of(terms), Map.of()), site);
    }

    /** {@code with_first_found} passes over a name that holds an undefined variable. */
    private static Value defined(Value value) {
        if (value instanceof ListValue) {
            ListValue kept = new ListValue();
            value.iterate().stream().filter(TaskLoop::isSet).forEach(item -> kept.add(defined(item)));
            return kept;
        }
        if (value instanceof Dict dict) {
            Dict kept = new Dict();
            dict.entries().stream()
                    .filter(entry -> isSet(entry.getValue()))
                    .forEach(entry -> kept.put(entry.getKey(), defined(entry.getValue())));
            return kept;
        }
        return Undefined.require(value);
    }

    private static boolean isSet(Value value) {
        return !(value instanceof Undefined undefined) || undefined.isFailure();
    }

    private @Nullable String name(String key, TaskScope scope) {
        Node node = control == null ? null : control.get(key);
        if (node == null || node.isNull()) {
            return null;
        }
        String name = scope.value(node).str();
        VariableNames.require(name, node.span(), PlaybookFailed.RULE);
        return name;
    }

    Node written() {
        return written;
    }

    int size() {
        return items.size();
    }

    /** Why it is not known whether the next item runs, if it is not. */
    @Nullable
    Undefined doubt() {
        return doubt;
    }

    Dict variables(int index) {
        Dict variables = Dict.of(loopVar, items.get(index)).with("ansible_loop_var", Str.of(loopVar));
        if (indexVar != null) {
            variables.with(indexVar, Int.of(index)).put("ansible_index_var", Str.of(indexVar));
        }
        if (extended) {
            variables.put("ansible_loop", extended(index));
        }
        return variables;
    }

    private Dict extended(int index) {
        int count = items.size();
        Dict loop = Dict.of("index", Int.of(index + 1))
                .with("index0", Int.of(index))
                .with("first", Bool.of(index == 0))
                .with("last", Bool.of(index + 1 == count))
                .with("length", Int.of(count))
                .with("revindex", Int.of(count - index))
                .with("revindex0", Int.of(count - index - 1));
        if (withAllItems) {
            loop.put("allitems", new Deferred(() -> new ListValue(items)));
        }
        if (index + 1 < count) {
            loop.put("nextitem", items.get(index + 1));
        }
        if (index > 0) {
            loop.put("previtem", items.get(index - 1));
        }
        return loop;
    }

    /** Whether {@code break_when} ends the loop after the item in hand. A label that fails is a fault, as in Ansible. */
    boolean breaks(Supplier<TaskScope> scope) {
        Node label = control == null ? null : control.get("label");
        if (label != null && doubt == null) {
            Value unused = scope.get().known(label);
        }
        List<Node> conditions = Enclosure.listed(control == null ? null : control.get("break_when"));
        if (conditions.isEmpty()) {
            return false;
        }
        TaskScope.Decision decision = scope.get().decide(conditions);
        doubt = doubt != null ? doubt : decision.doubt();
        return decision.failed() == null && decision.doubt() == null;
    }
}
