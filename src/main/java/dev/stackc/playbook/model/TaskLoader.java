package dev.stackc.playbook.model;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.filter.ansible.Switches;
import dev.stackc.playbook.repository.Repository;
import dev.stackc.playbook.rule.PlaybookInvalid;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Dict;
import dev.stackc.value.Omit;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns lists of tasks into steps. Imports are put in place at once; includes are loaded when a host reaches them. */
public final class TaskLoader {
    private static final List<String> FILE_ARGUMENTS = List.of("file", "apply");

    private final Repository repository;
    private final LoadTimeValues values;
    private final RoleLoader roles;
    private final Map<MapNode, ModuleCall> calls = new HashMap<>();
    private int loaded;

    /** By the playbook, or by the include in hand: these are all in memory at once. */
    private int unrolled;

    TaskLoader(Repository repository, LoadTimeValues values) {
        this.repository = repository;
        this.values = values;
        this.roles = new RoleLoader(repository, values);
    }

    RoleLoader roles() {
        return roles;
    }

    /** Imports can multiply without any depth. */
    void count(Node node) {
        if (++loaded > Limit.TASKS.maximum()) {
            throw Limit.TASKS.exceeded().orAt(node.span());
        }
        if (++unrolled > Limit.UNROLLED.maximum()) {
            throw Limit.UNROLLED.exceeded().orAt(node.span());
        }
    }

    /** The steps of an {@code include_tasks}, which hands the variables of its loop on. */
    public List<PlayStep> includeFile(
            Task task, Play play, String name, Path path, SourceFile file, List<Tier> loopVars) {
        unrolled = 0;
        return steps(repository.document(file), play, applied(task, loopVars).inFile(path, name), task.isHandler());
    }

    /** The steps of an {@code include_role}. */
    public List<PlayStep> includeRole(Task task, Play play, RoleUse use, List<Tier> loopVars) {
        unrolled = 0;
        return includedRole(use, play, applied(task, loopVars));
    }

    private static Enclosure applied(Task task, List<Tier> loopVars) {
        Enclosure include = task.enclosure().including(loopVars);
        if (task.call().module().equals("include")) {
            // Unlike include_tasks, it hands on its tags and its delegation.
            List<MapNode.Entry> handed = new ArrayList<>(task.written().entries());
            handed.removeIf(entry -> !List.of("tags", "delegate_to", "run_once").contains(entry.name()));
            return include.with(new MapNode(task.span(), null, handed));
        }
        Node apply = task.call().get("apply");
        if (apply == null) {
            return include;
        }
        Keywords.require(apply, Keywords.BLOCK, "apply");
        return include.with(Keywords.mapping(apply, "apply"));
    }

    private List<PlayStep> includedRole(RoleUse use, Play play, Enclosure around) {
        Role role = roles.load(use, play, around, around.role(), null);
        List<PlayStep> steps = steps(role, play, around);
        play.addRole(role, Objects.requireNonNull(use.options()).isPublic());
        return steps;
    }

    /** A role's dependencies and then its own tasks. Its handlers join the play's. */
    List<PlayStep> steps(Role role, Play play, Enclosure around) {
        Enclosure inside = around.inRole(role);
        List<PlayStep> steps = new ArrayList<>();
        for (Role dependency : role.dependencies) {
            steps.addAll(steps(dependency, play, inside));
        }
        List<PlayStep> own = new ArrayList<>();
        Node options = roles.argumentOptions(role);
        if (options != null) {
            own.add(validation(options, inside));
        }
        Path tasks = roles.part(role, "tasks", false);
        if (tasks != null) {
            own.addAll(steps(document(tasks), play, inside.inFile(tasks, ""), false));
        }
        Path handlers = roles.part(role, "handlers", false);
        if (handlers != null) {
            addHandlers(document(handlers), play, inside.inFile(handlers, ""));
        }
        steps.add(new PlayStep.RoleTasks(role, own));
        return steps;
    }

    /** The task that Ansible puts first in a role that declares its arguments. */
    private static Task validation(Node options, Enclosure inside) {
        Span place = options.span();
        MapNode written = Nodes.mapping(Dict.of("tags", Str.of("always")), place);
        ModuleCall call = new ModuleCall(
                Nodes.scalar(Str.of("validate_argument_spec"), place),
                List.of(new MapNode.Entry(Nodes.scalar(Str.of("argument_spec"), place), options)),
                List.of(),
                null,
                false);
        return new Task(written, call, inside.with(written), null, false);
    }

    private Node document(Path path) {
        return repository.document(repository.sandbox().read(path));
    }

    void addHandlers(@Nullable Node list, Play play, Enclosure around) {
        addFlattened(steps(list, play, around, true), play);
    }

    private static void addFlattened(List<PlayStep> steps, Play play) {
        for (PlayStep step : steps) {
            if (step instanceof Task handler) {
                // Of a role's handlers, those of its last use are the ones that a notification finds.
                play.handlers.removeIf(known -> known.written().equals(handler.written()));
                play.handlers.add(handler);
            } else if (step instanceof PlayStep.Block block) {
                addFlattened(block.tasks(), play);
            }
        }
    }

    List<PlayStep> steps(@Nullable Node list, Play play, Enclosure around, boolean handlers) {
        List<PlayStep> steps = new ArrayList<>();
        for (Node item : Keywords.list(list, "a list of tasks")) {
            count(item);
            if (item.isNull()) {
                continue;
            }
            MapNode written = Keywords.mapping(item, "a task");
            if (written.get("block") != null || written.get("rescue") != null || written.get("always") != null) {
                steps.add(block(written, play, around.with(written), handlers));
            } else {
                steps.add(task(written, play, around.with(written), handlers));
            }
        }
        return steps;
    }

    private PlayStep block(MapNode written, Play play, Enclosure inside, boolean handlers) {
        Keywords.require(written, Keywords.BLOCK, "a block");
        if (written.get("block") == null) {
            throw Keywords.invalid(written, "rescue and always need a block");
        }
        return new PlayStep.Block(
                steps(written.get("block"), play, inside, handlers),
                steps(written.get("rescue"), play, inside, handlers),
                steps(written.get("always"), play, inside, handlers));
    }

    private PlayStep task(MapNode written, Play play, Enclosure own, boolean handlers) {
        ModuleCall call = calls.get(written);
        if (call == null) {
            call = ModuleCall.of(written);
            calls.put(written, call);
        }
        Task task = new Task(written, call, own, loopOf(written), handlers);
        Node register = task.own("register");
        if (register != null) {
            VariableNames.require(register.toValue().str(), register.span(), PlaybookInvalid.RULE);
        }
        try {
            return switch (call.module()) {
                case "import_tasks" -> importFile(checked(task, FILE_ARGUMENTS.subList(0, 1), false), play);
                case "import_role" -> importRole(checked(task, RoleUse.ARGUMENTS, false), play);
                case "include_tasks" -> checked(task, FILE_ARGUMENTS, true);
                case "include_role" -> checked(task, RoleUse.ARGUMENTS, true);
                case "include" -> bareInclude(task, play);
                default -> task;
            };
        } catch (Fault fault) {
            throw fault.orAt(task.span());
        }
    }

    private static MapNode.@Nullable Entry loopOf(MapNode written) {
        MapNode.Entry loop = null;
        for (MapNode.Entry entry : written.entries()) {
            if (entry.name().startsWith("with_")
                    || (entry.name().equals("loop") && !entry.value().isNull())) {
                if (loop != null || entry.value().isNull()) {
                    throw Keywords.invalid(
                            entry.key(),
                            loop != null ? "a task can have only one loop" : entry.name() + " needs a value");
                }
                loop = entry;
            }
        }
        Node control = written.get("loop_control");
        for (MapNode.Entry entry : control == null
                ? List.<MapNode.Entry>of()
                : Keywords.mapping(control, "loop_control").entries()) {
            if (!Keywords.LOOP_CONTROL.contains(entry.name())) {
                throw Keywords.unknown(entry, Keywords.LOOP_CONTROL, "loop_control");
            }
        }
        return loop;
    }

    private static Task checked(Task task, List<String> arguments, boolean dynamic) {
        String module = task.call().module();
        for (MapNode.Entry entry : task.call().named()) {
            if (!arguments.contains(entry.name()) || (!dynamic && entry.name().equals("apply"))) {
                throw Keywords.invalid(entry.key(), module + " has no option \"" + entry.name() + "\"")
                        .note("its variables go under \"vars\"");
            }
        }
        MapNode.Entry loop = task.loop();
        if (!dynamic && loop != null) {
            throw Keywords.invalid(loop.key(), module + " cannot have a loop")
                    .note("use " + module.replace("import", "include"));
        }
        if (!dynamic) {
            return task;
        }
        for (MapNode.Entry entry : task.written().entries()) {
            // Older Ansible passed over these.
            boolean old = entry.name().equals("static") || entry.name().startsWith("su");
            if (Keywords.has(Keywords.TASK, entry.name()) && !Keywords.INCLUDE.contains(entry.name()) && !old) {
                throw Keywords.invalid(entry.key(), "\"" + entry.name() + "\" is not a keyword of " + module)
                        .note("to give it to the included tasks, put it under \"apply\"");
            }
        }
        return new Task(
                task.written(), task.call(), task.enclosure().withParameters(List.of()), loop, task.isHandler());
    }

    /** The node that names the file of an include or import. */
    public static Node fileOf(Task task) {
        Node file =
                task.call().free() != null ? task.call().free() : task.call().get("file");
        if (file == null || file.isNull()) {
            throw new Fault(PlaybookInvalid.RULE, task.span(), task.call().module() + " needs a file");
        }
        return file;
    }

    private PlayStep importFile(Task task, Play play) {
        Enclosure own = task.enclosure();
        String name = values.evaluate(fileOf(task), play, own, List.of()).str();
        Path path = repository.require(
                repository.sandbox(), "file", name, own.includeFolders(play.folder(), false, task.isHandler()));
        return PlayStep.Block.of(steps(document(path), play, own.inFile(path, name), task.isHandler()));
    }

    private PlayStep importRole(Task task, Play play) {
        RoleUse use = RoleUse.ofTask(
                task,
                key -> {
                    Node node = task.call().get(key);
                    Value value = node == null ? null : values.evaluate(node, play, task.enclosure(), List.of());
                    return value instanceof Omit ? null : value;
                },
                !repository.settings().flag("defaults.private_role_vars", false),
                List.of(),
                "");
        return PlayStep.Block.of(includedRole(use, play, task.enclosure()));
    }

    /** Older Ansible's {@code include}: an import unless it needs a host, with variables after the file's name. */
    private PlayStep bareInclude(Task task, Play play) {
        Node file = fileOf(task);
        List<Tier> inline =
                List.of(new Layer(new MapNode(task.span(), null, task.call().named()), Layer.Reading.TEMPLATED));
        Enclosure own = task.enclosure().withParameters(inline);
        Node isStatic = task.own("static");
        boolean dynamic = isStatic != null
                ? !Switches.isOn(isStatic.toValue())
                : task.loop() != null || JinjaEngine.isTemplate(file.toValue().str());
        Task include = new Task(task.written(), task.call(), own, task.loop(), task.isHandler());
        return dynamic ? include : importFile(include, play);
    }
}
