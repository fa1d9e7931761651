package dev.stackc.playbook.module;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.filter.ansible.Switches;
import dev.stackc.playbook.model.Task;
import dev.stackc.playbook.rule.PlaybookFailed;
import dev.stackc.playbook.scope.TaskScope;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.value.Deferred;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Omit;
import dev.stackc.value.Results;
import dev.stackc.value.Sequence;
import dev.stackc.value.Slot;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A task's arguments for one host and item, each worked out when it is first asked for. */
public final class ModuleArguments {
    private final TaskScope scope;
    private final String module;
    private final Span place;

    private final Map<String, Argument> settings = new LinkedHashMap<>();

    /** The value is deferred; the node is where it was written, and its own text unless a template gave all the arguments. */
    record Argument(ScalarNode key, Node written, Slot value, boolean isWritten) {}

    /** With {@code freeKey}, the words without a key are that argument. */
    ModuleArguments(Task task, String module, TaskScope scope, @Nullable String freeKey) {
        this.scope = scope;
        this.module = module;
        this.place = task.span();
        addDefaults(task);
        for (Node templated : task.call().templated()) {
            addAll(templated);
        }
        ScalarNode free = task.call().free();
        if (free != null && freeKey != null) {
            add(new MapNode.Entry(Nodes.scalar(Str.of(freeKey), free.span()), free));
        } else if (free != null) {
            addAll(free);
        }
        for (MapNode.Entry entry : task.call().named()) {
            add(entry);
        }
    }

    /** The innermost {@code module_defaults} for a module replace any further out, and beat those of its group. */
    private void addDefaults(Task task) {
        Map<String, Node> defaults = new LinkedHashMap<>();
        for (Node level : task.enclosure().all("module_defaults")) {
            for (MapNode.Entry entry : level.entries()) {
                defaults.put(
                        entry.name()
                                .substring(Math.max(
                                                entry.name().lastIndexOf('.'),
                                                entry.name().indexOf('/'))
                                        + 1),
                        entry.value());
            }
        }
        List<String> keys = new ArrayList<>(StackTasks.groupsOf(module));
        keys.add(module.substring(module.lastIndexOf('.') + 1));
        for (String key : keys) {
            Node given = defaults.get(key);
            if (given != null && !given.isNull()) {
                addAll(given);
            }
        }
    }

    private void addAll(Node node) {
        if (node instanceof MapNode) {
            node.entries().forEach(this::add);
            return;
        }
        if (!(Undefined.require(scope.known(node)) instanceof Dict given)) {
            throw new Fault(
                    PlaybookFailed.RULE,
                    node.span(),
                    module + " takes key=value words or a mapping, and this is neither");
        }
        given.slots().forEach((key, value) -> put(new Argument(Nodes.scalar(key, node.span()), node, value, false)));
    }

    private void add(MapNode.Entry entry) {
        put(new Argument(entry.key(), entry.value(), new Deferred(() -> scope.known(entry.value())), true));
    }

    private void put(Argument argument) {
        settings.put(argument.key().text(), argument);
    }

    /** Gives an argument that is set another value. */
    void replace(String name, Value value) {
        settings.computeIfPresent(name, (key, old) -> new Argument(old.key(), old.written(), value, false));
    }

    Set<String> names() {
        return settings.keySet();
    }

    /** Not yet worked out. */
    @Nullable
    Argument unread(String name) {
        return settings.get(name);
    }

    /** The first of these names that is set and not omitted. */
    @Nullable
    Argument argument(String... names) {
        for (String name : names) {
            Argument argument = settings.get(name);
            if (argument != null && !(argument.value().force() instanceof Omit)) {
                return argument;
            }
        }
        return null;
    }

    /** Null where it is absent or null. Any part of it may be unknown. */
    public @Nullable Value known(String... names) {
        Argument argument = argument(names);
        Value value = argument == null ? None.NONE : argument.value().force();
        return value instanceof None ? null : value;
    }

    /** As {@link #known}, with a fault where a part is unknown. */
    public @Nullable Value value(String... names) {
        Value value = known(names);
        return value == null ? null : new Results().finish(value);
    }

    @Nullable
    String text(String... names) {
        Value value = value(names);
        return value == null ? null : value.str();
    }

    String required(String... names) {
        String text = text(names);
        if (text == null || text.isEmpty()) {
            throw failure(names[0], module + " needs \"" + names[0] + "\"");
        }
        return text;
    }

    boolean flag(String name, boolean otherwise) {
        Value value = value(name);
        return value == null ? otherwise : Switches.isOn(value);
    }

    /** A list, or a text with commas. */
    List<String> list(String... names) {
        Value value = value(names);
        List<String> items = new ArrayList<>();
        if (value instanceof Sequence) {
            value.iterate().forEach(item -> items.add(item.str().strip()));
        } else if (value != null && value.truthy()) {
            Arrays.stream(value.str().split(",", -1)).forEach(item -> items.add(item.strip()));
        }
        return items;
    }

    /** Works out every argument, as Ansible does, so that an undefined variable fails the task. */
    void readAll() {
        for (String name : names()) {
            Argument unused = argument(name);
        }
    }

    void allowOnly(List<String> allowed) {
        for (String name : names()) {
            if (!allowed.contains(name) && argument(name) != null) {
                throw failure(name, module + " has no option \"" + name + "\"").note(Spelling.hint(name, allowed));
            }
        }
    }

    Span place(String name) {
        Argument argument = unread(name);
        return argument == null ? place : argument.written().span();
    }

    Fault failure(String name, String message) {
        return new Fault(PlaybookFailed.RULE, place(name), message);
    }
}
