package dev.stackc.playbook.model;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.filter.ansible.Switches;
import dev.stackc.playbook.rule.PlaybookInvalid;
import dev.stackc.source.Fault;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Value;
import dev.stackc.vars.Tier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How a role is asked for.
 *
 * @param vars its {@code vars} keyword, or the variables of the task that includes it
 * @param options null for an entry of {@code roles} or {@code dependencies}
 */
public record RoleUse(
        String name,
        MapNode keywords,
        MapNode parameters,
        List<Tier> vars,
        @Nullable IncludeOptions options) {

    /**
     * The options of {@code include_role} and {@code import_role}.
     *
     * @param from the file to load in place of {@code main}, by folder
     * @param variablesKey equal for tasks that hand on the same variables
     */
    public record IncludeOptions(
            Map<String, String> from,
            boolean isPublic,
            boolean allowDuplicates,
            boolean validates,
            Object variablesKey) {}

    private static final List<String> FOLDERS = List.of("tasks", "vars", "defaults", "handlers");

    /** The arguments that the two modules take. */
    static final List<String> ARGUMENTS = List.of(
            "name",
            "role",
            "tasks_from",
            "vars_from",
            "defaults_from",
            "handlers_from",
            "apply",
            "public",
            "allow_duplicates",
            "rolespec_validate");

    /**
     * The use that an {@code include_role} or {@code import_role} task makes.
     *
     * @param arguments gives an argument's value, or null
     * @param item what tells one pass of the task's loop from another
     */
    public static RoleUse ofTask(
            Task task,
            Function<String, @Nullable Value> arguments,
            boolean publicByDefault,
            List<Tier> loopVars,
            Object item) {
        Value name = arguments.apply("name");
        name = name != null ? name : arguments.apply("role");
        if (name == null) {
            throw new Fault(PlaybookInvalid.RULE, task.span(), task.call().module() + " needs \"name\"");
        }
        Map<String, String> from = new HashMap<>();
        for (String folder : FOLDERS) {
            Value file = arguments.apply(folder + "_from");
            if (file != null) {
                from.put(folder, file.str());
            }
        }
        Node written = task.own("vars");
        List<Tier> vars = VariableNames.layers(written);
        vars.addAll(loopVars);
        MapNode none = new MapNode(task.span(), null, List.of());
        IncludeOptions options = new IncludeOptions(
                from,
                flag(arguments.apply("public"), publicByDefault),
                flag(arguments.apply("allow_duplicates"), true),
                flag(arguments.apply("rolespec_validate"), true),
                List.of(written == null ? new Dict() : written.toValue(), item));
        return new RoleUse(name.str(), none, none, vars, options);
    }

    private static boolean flag(@Nullable Value value, boolean otherwise) {
        return (value == null || value instanceof None) ? otherwise : Switches.isOn(value);
    }
}
