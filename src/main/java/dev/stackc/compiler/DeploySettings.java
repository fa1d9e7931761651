package dev.stackc.compiler;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.project.Target;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.stack.StackSettings;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Omit;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates a target's {@code deploy:}. Offline commands go on without a value that fails.
 *
 * @param faults where such failures are put
 */
record DeploySettings(Target target, MapNode written, TargetVariables variables, List<Fault> faults) {
    /** The keys that are no options: they have a place of their own, or never reach the cloud. */
    private static final List<String> NO_OPTIONS = List.of(
            "template",
            "name",
            "parameters",
            "tags",
            "cloud",
            "profile",
            "account",
            "region",
            "environment_files",
            "locked",
            "wait_for");

    /** None where the key is missing or omitted. */
    private Value value(@Nullable Node node) {
        try {
            Value value = node == null ? None.NONE : variables.evaluate(node);
            return value instanceof Omit ? None.NONE : value;
        } catch (Fault fault) {
            faults.add(fault);
            return Str.of(Placeholder.UNKNOWN);
        }
    }

    Span place(String key) {
        return Objects.requireNonNullElse(written.get(key), written).span();
    }

    /** Null where it is unset, empty or not known. */
    @Nullable
    String text(String key) {
        Value value = value(written.get(key));
        // An account's number may start with a zero, which YAML reads as octal.
        String text =
                value instanceof Numeric && written.get(key) instanceof ScalarNode scalar && scalar.string() == null
                        ? scalar.text()
                        : value.str();
        return value instanceof None || text.isEmpty() || text.equals(Placeholder.UNKNOWN) ? null : text;
    }

    /** One name, or lists of them to any depth. */
    List<String> names(String key) {
        List<String> names = new ArrayList<>();
        collect(value(written.get(key)), names);
        return names;
    }

    private static void collect(Value value, List<String> names) {
        if (value instanceof Sequence) {
            for (Value item : value.iterate()) {
                collect(item, names);
            }
        } else if (value.truthy() && !value.str().equals(Placeholder.UNKNOWN)) {
            names.add(value.str());
        }
    }

    /** Each value is placed where it was set. */
    List<MapNode.Entry> parameters() {
        Node all = written.get("parameters");
        List<MapNode.Entry> parameters = new ArrayList<>();
        if (all instanceof MapNode && all.tag() == null) {
            for (MapNode.Entry entry : all.entries()) {
                Value value = value(entry.value());
                boolean failed = value.str().equals(Placeholder.UNKNOWN);
                parameters.add(new MapNode.Entry(
                        entry.key(),
                        failed
                                ? Nodes.of(value, entry.value().span())
                                : ResolvedVariables.placed(value, entry.value())));
            }
        } else if (all != null) {
            parameters.addAll(ResolvedVariables.placed(value(all), all).entries());
        }
        parameters.removeIf(entry -> entry.value().isNull());
        return parameters;
    }

    StackSettings stackSettings() {
        Map<String, String> tags = new LinkedHashMap<>();
        if (value(written.get("tags")) instanceof Dict given) {
            for (Map.Entry<Value, Value> tag : given.entries()) {
                Value value = tag.getValue();
                tags.put(
                        tag.getKey().str(),
                        value instanceof Bool
                                ? Boolean.toString(value.truthy())
                                : value instanceof None ? "" : value.str());
            }
        }
        Map<String, Value> options = new TreeMap<>();
        for (MapNode.Entry entry : written.entries()) {
            Value value = NO_OPTIONS.contains(entry.name()) ? None.NONE : value(entry.value());
            if (!(value instanceof None)) {
                options.put(entry.name(), value);
            }
        }
        int before = faults.size();
        String name = text("name");
        String cloud = text("cloud");
        return new StackSettings(
                name != null || faults.size() > before ? name : target.name().replace('/', '-'),
                cloud != null ? cloud : text("profile"),
                text("region"),
                text("account"),
                tags,
                options);
    }
}
