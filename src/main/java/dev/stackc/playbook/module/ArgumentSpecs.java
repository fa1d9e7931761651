package dev.stackc.playbook.module;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.filter.ansible.Switches;
import dev.stackc.playbook.rule.PlaybookFailed;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.List;

/** The check of a role's variables against its {@code argument_specs}. It changes no value, and sets no default. */
final class ArgumentSpecs {
    private ArgumentSpecs() {}

    static Value validate(ModuleRun call) {
        ModuleArguments arguments = call.arguments("validate_argument_spec", null);
        ModuleArguments.Argument given = arguments.unread("argument_spec");
        if (given != null && given.written() instanceof MapNode spec && call.doubt == null) {
            Dict provided = arguments.known("provided_arguments") instanceof Dict dict ? dict.copy() : new Dict();
            for (String name : spec.names()) {
                Value value = provided.get(name) != null
                        ? null
                        : call.scope.variables().read(name, call.scope.context());
                if (value != null) {
                    provided.put(name, call.run.unknowns().knownParts(value));
                }
            }
            options(spec, provided, "");
        }
        return new Dict();
    }

    private static void options(Node specs, Dict values, String prefix) {
        for (MapNode.Entry option : specs.entries()) {
            Value value = values.get(option.name());
            Node required = option.value().get("required");
            if (value == null && required != null && Switches.isOn(required.toValue())) {
                throw failure(option, "the role needs \"" + prefix + option.name() + "\"");
            }
            if (value != null && !(value instanceof None || value instanceof Undefined)) {
                option(option, value, prefix + option.name());
            }
        }
    }

    private static void option(MapNode.Entry option, Value value, String name) {
        Node spec = option.value();
        String type = spec.get("type") instanceof ScalarNode written ? written.text() : "str";
        if (!fits(value, type)) {
            throw failure(option, "\"" + name + "\" must be of type " + type + ", and is " + value.describe());
        }
        Node choices = spec.get("choices");
        Node inner = spec.get("options");
        for (Value each : value instanceof Sequence ? value.iterate() : List.of(value)) {
            if (each instanceof Dict dict && inner != null) {
                options(inner, dict, name + ".");
            }
            boolean single = each instanceof Numeric
                    || (each instanceof Str && !each.str().contains(","));
            if (single
                    && choices instanceof ListNode
                    && choices.items().stream().noneMatch(choice -> isChoice(each, choice.toValue()))) {
                throw failure(
                        option,
                        "\"" + name + "\" must be one of " + choices.toValue().str());
            }
        }
    }

    private static boolean isChoice(Value value, Value choice) {
        return value.str().equals(choice.str())
                || Placeholder.isIn(value.str())
                || (value instanceof Bool && value.equals(Switches.read(choice)));
    }

    /** Ansible converts where it can, so only what cannot be converted fails. */
    private static boolean fits(Value value, String type) {
        if (value instanceof Str text && Placeholder.isIn(text.text())) {
            return true;
        }
        boolean scalar = !(value instanceof Dict || value instanceof Sequence);
        return switch (type) {
            case "int" ->
                scalar && (value instanceof Bool || value.str().strip().matches("[-+]?[0-9_]+(\\.0*)?"));
            case "float" ->
                scalar && (value instanceof Numeric || value.str().strip().matches("[-+]?[0-9_.]+([eE][-+]?[0-9]+)?"));
            case "bool" -> scalar && Switches.read(value) != null;
            case "dict" ->
                value instanceof Dict
                        || (value instanceof Str
                                && (value.str().contains("=") || value.str().startsWith("{")));
            case "list" -> !(value instanceof Dict);
            default -> true;
        };
    }

    private static Fault failure(MapNode.Entry option, String message) {
        return new Fault(PlaybookFailed.RULE, option.key().span(), message);
    }
}
