package dev.stackc.playbook.module;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.playbook.state.SubmittedStack;
import dev.stackc.playbook.state.Unknowns;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.template.CopyEngine;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import dev.stackc.vars.LiteralNodes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A task that submits a stack. Nothing is sent: its arguments become the target's {@code deploy:}. */
final class StackTasks {
    /** Each option, with the key of {@code deploy:} that means the same. */
    private static final Map<String, String> OF_HEAT =
            Map.of("name", "name", "parameters", "parameters", "region_name", "region", "rollback", "rollback");

    private static final Map<String, String> OF_CLOUDFORMATION = Map.ofEntries(
            Map.entry("stack_name", "name"),
            Map.entry("tags", "tags"),
            Map.entry("region", "region"),
            Map.entry("aws_region", "region"),
            Map.entry("ec2_region", "region"),
            Map.entry("profile", "profile"),
            Map.entry("aws_profile", "profile"),
            Map.entry("capabilities", "capabilities"),
            Map.entry("role_arn", "role"),
            Map.entry("termination_protection", "termination_protection"));

    /** Options that would change the deployment, and have no key. */
    private static final List<String> LEFT_OUT =
            List.of("tag", "tags", "stack_policy_body", "stack_policy_on_update_body", "auth", "template_url");

    private final ModuleRun call;
    private final String module;
    private final boolean heat;
    private final List<MapNode.Entry> deploy = new ArrayList<>();

    StackTasks(ModuleRun call, String module) {
        this.call = call;
        this.module = module;
        this.heat = groupsOf(module).contains("os");
    }

    /** The groups of {@code module_defaults} that a module is in; none unless it submits a stack. */
    static List<String> groupsOf(String module) {
        return switch (module) {
            case "os_stack", "stack", "openstack.cloud.stack", "openstack.cloud.os_stack" -> List.of("os", "openstack");
            case "cloudformation", "amazon.aws.cloudformation" -> List.of("aws");
            default -> List.of();
        };
    }

    Value submit() {
        ModuleArguments arguments = call.arguments(module, null);
        if (Str.of("absent").equals(arguments.known("state"))) {
            return call.unknownResult();
        }
        requireArguments(arguments);
        String name = arguments.known("name", "stack_name") instanceof Str text ? text.text() : "stack";
        String template = template(arguments, name);
        Map<String, String> keys = heat ? OF_HEAT : OF_CLOUDFORMATION;
        for (String option : arguments.names()) {
            ModuleArguments.Argument argument = arguments.argument(option);
            if (argument == null || argument.value().force() instanceof None) {
                continue;
            }
            if (keys.containsKey(option)) {
                add(
                        keys.get(option),
                        argument.isWritten()
                                ? argument.written()
                                : LiteralNodes.of(
                                        argument.value().force(),
                                        argument.written().span()));
            } else if (LEFT_OUT.contains(option)) {
                call.leaveOut("deploy does not take \"" + option
                        + "\" from this task; give its like under deploy: in stackc.yaml");
            } else {
                convert(option, argument, arguments);
            }
        }
        if (template != null && call.run.wanted().wants(template)) {
            add("template", LiteralNodes.of(Str.of(template), arguments.place("template")));
            call.run
                    .stacks()
                    .add(new SubmittedStack(
                            template,
                            name,
                            new MapNode(call.task.span(), null, deploy),
                            call.scope.view().frozen()));
        }
        return call.unknownResult();
    }

    /** The task is taken to run whatever it hangs on, so a variable that it lacks is an error even then. */
    private void requireArguments(ModuleArguments arguments) {
        for (String name : arguments.names()) {
            try {
                Value unused = arguments.known(name);
            } catch (Fault fault) {
                boolean goesOn =
                        fault.diagnostic().is(TemplateUndefined.RULE) && (call.doubt != null || call.isUnhandled());
                if (!goesOn) {
                    throw fault;
                }
                call.needs(fault, "it is read");
                Objects.requireNonNull(arguments.unread(name))
                        .written()
                        .entries()
                        .forEach(entry -> reportFault(entry.value()));
                arguments.replace(
                        name, Undefined.unknown(fault.orAt(call.task.span()).diagnostic()));
            }
        }
    }

    /** So that one run names every parameter that lacks a variable. */
    private void reportFault(Node written) {
        try {
            Value unused = call.scope.known(written);
        } catch (Fault fault) {
            call.needs(fault, "it is read");
        }
    }

    /** The options whose values differ in form from their keys'. */
    private void convert(String option, ModuleArguments.Argument argument, ModuleArguments arguments) {
        Value value = argument.value().force();
        Span place = argument.written().span();
        if (option.equals("template_parameters")) {
            boolean plain = !(value instanceof Dict given)
                    || given.slots().values().stream().noneMatch(each -> each.force() instanceof Dict);
            add(
                    "parameters",
                    plain && argument.isWritten()
                            ? argument.written()
                            : LiteralNodes.of(parameterValues(value), place));
            return;
        }
        try {
            switch (option) {
                case "cloud" ->
                    add(
                            option,
                            LiteralNodes.of(
                                    value instanceof Dict
                                            ? Unknowns.nameless(
                                                    "deploy needs the name of a cloud, and this is a mapping")
                                            : value,
                                    place));
                case "disable_rollback" ->
                    add("rollback", LiteralNodes.of(Bool.of(!arguments.flag(option, false)), place));
                case "on_create_failure" ->
                    add("rollback", LiteralNodes.of(Bool.of(!value.str().equals("DO_NOTHING")), place));
                case "notification_arns" ->
                    add("notifications", LiteralNodes.of(ListValue.ofStrings(arguments.list(option)), place));
                case "stack_policy" -> add(option, LiteralNodes.of(Str.of(fileName(value.str(), place)), place));
                case "environment" ->
                    add(
                            "environment_files",
                            LiteralNodes.of(
                                    ListValue.ofStrings(arguments.list(option).stream()
                                            .map(each -> fileName(each, place))
                                            .toList()),
                                    place));
                default -> {}
            }
        } catch (Undefined.Used unknown) {
            call.needs(unknown, "the stack is submitted");
        }
    }

    /** A parameter may be a mapping with its {@code value}, or with {@code use_previous_value}. */
    private static Value parameterValues(Value given) {
        if (!(given instanceof Dict parameters)) {
            return given;
        }
        Dict values = new Dict();
        for (Map.Entry<Value, Value> entry : parameters.entries()) {
            Value value = entry.getValue() instanceof Dict inner ? inner.get("value") : entry.getValue();
            if (value != null) {
                values.put(entry.getKey(), value);
            }
        }
        return values;
    }

    /** An output's name, or else a path in the project. */
    private String fileName(String written, Span place) {
        Path path = call.path(written, place);
        return call.run.outputs().containsKey(call.outputName(path))
                ? call.outputName(path)
                : call.scope.files().sources().nameOf(path);
    }

    /** The output that it submits. A template that the play did not write becomes one here, since only outputs are sent. */
    private @Nullable String template(ModuleArguments arguments, String stack) {
        Value body = arguments.known("template_body");
        Value named = arguments.known("template");
        Destinations destinations = new Destinations(call.certain(), arguments);
        if (body != null) {
            Path path = call.path("/" + stack.replaceAll("[^\\w.-]", "_") + ".template", call.task.span());
            Span place = arguments.place("template_body");
            Value unused = destinations.write(path, null, () -> {
                return body instanceof Str mapped && mapped.map() != null
                        ? mapped
                        : Str.mapped(body.str(), SourceMap.whole(body.str().length(), place));
            });
            return call.outputName(path);
        }
        if (named instanceof Undefined unknown) {
            call.needs(unknown.fail(), "the stack is submitted");
        }
        if (!(named instanceof Str written)) {
            return null;
        }
        Path path = call.path(written.text(), arguments.place("template"));
        if (!call.run.outputs().containsKey(call.outputName(path))) {
            if (call.host.files().item(path) == null && !call.isInProject(path)) {
                call.leaveOut("this submits a template that neither the play nor the project has");
                return null;
            }
            Value unused = destinations.write(
                    path, path, () -> new CopyEngine().render(call.scope.files().read(path), call.scope.context()));
        }
        return call.outputName(path);
    }

    private void add(String key, Node value) {
        deploy.add(new MapNode.Entry(Nodes.scalar(Str.of(key), value.span()), value));
    }
}
