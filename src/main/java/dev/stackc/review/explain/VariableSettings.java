package dev.stackc.review.explain;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Request;
import dev.stackc.compiler.TargetVariables;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.playbook.state.WrittenFile;
import dev.stackc.project.Target;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.template.Trace;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Results;
import dev.stackc.value.Sequence;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Scope;
import dev.stackc.vars.Vault;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a target's variables for showing. No real secret is ever read; the masks only keep stand-ins from misleading. */
final class VariableSettings {
    private final Compiler compiler;
    private final TargetVariables variables;
    private final List<Layer> own;

    private final Trace trace = new Trace();

    /** With the variables of one output: its own {@code vars}, or those of the task that wrote it. */
    VariableSettings(Compiler compiler, Target target, @Nullable String output) {
        this.compiler = compiler;
        this.variables = compiler.variables(target, Request.STAND_INS);
        this.own = target.stack().files().stream()
                .filter(file -> file.path().equals(output) && file.vars() != null)
                .map(file -> new Layer(Objects.requireNonNull(file.vars()), Layer.Reading.TEMPLATED))
                .toList();
        for (WrittenFile file : PlayTasks.outputs(variables)) {
            if (file.content().name().equals(output)) {
                variables.lookFrom(file.view());
            }
        }
    }

    Scope scope() {
        return variables.scope(own);
    }

    /** The variables that the reads so far have asked for, and where. */
    Map<String, Set<Span>> reads() {
        return trace.reads();
    }

    /** The value that wins, or none where working it out fails. */
    Setting of(String name) {
        try {
            return of(name, List.of());
        } catch (Fault unresolved) {
            return new Setting(
                    name, null, scope().definitions(name).get(0).key().span().origin(), false);
        }
    }

    /** The same at some keys of the variable. Throws the fault where working it out fails. */
    Setting of(String name, List<String> keys) {
        Scope scope = scope();
        List<Scope.Definition> definitions = scope.definitions(name);
        if (definitions.isEmpty()) {
            return new Setting(name, null, null, false);
        }
        int before = variables.secrets().reads();
        Value value = Objects.requireNonNull(
                scope.read(name, variables.context(scope, compiler.root()).withTrace(trace)));
        String path = name;
        for (String key : keys) {
            value = step(value, path, key);
            path += "." + key;
        }
        value = new Results().finish(value);
        boolean encrypted = definitions.get(0).reading() == Layer.Reading.SECRET;
        boolean secret = encrypted || variables.secrets().reads() > before;
        Value shown = encrypted ? Setting.MASK : secret ? masked(value) : value;
        return new Setting(
                name, secret && shown.equals(value) ? Setting.MASK : shown, place(definitions.get(0), keys), secret);
    }

    private static Value step(Value value, String path, String key) {
        Value found = Undefined.require(value) instanceof Dict dict ? dict.get(key) : null;
        if (value instanceof Sequence list && key.matches("\\d{1,9}") && Integer.parseInt(key) < list.size()) {
            found = list.get(Integer.parseInt(key));
        }
        if (found == null) {
            List<String> known = value instanceof Dict
                    ? value.iterate().stream().map(Value::str).toList()
                    : List.of();
            throw Fault.usage(path + " has no \"" + key + "\"")
                    .note(value instanceof Sequence list ? "its length is " + list.size() : Spelling.hint(key, known));
        }
        return found;
    }

    private Value masked(Value value) {
        if (value instanceof Dict dict) {
            Dict masked = new Dict();
            dict.entries().forEach(entry -> masked.put(entry.getKey(), masked(entry.getValue())));
            return masked;
        }
        if (value instanceof Sequence) {
            return new ListValue(value.iterate().stream().map(this::masked).toList());
        }
        return variables.secrets().given().stream().anyMatch(value.str()::contains) ? Setting.MASK : value;
    }

    /** One setting as it is written, its templates unresolved. */
    static Setting written(String name, Scope.Definition definition, List<String> keys) {
        Node node = definition.value();
        for (String key : keys) {
            node = node == null ? null : node.get(key);
        }
        boolean secret = definition.reading() == Layer.Reading.SECRET
                || (definition.value().equals(definition.key()) && definition.computed() == null);
        return new Setting(
                name,
                node == null ? null : secret ? Setting.MASK : withoutVaults(node),
                place(definition, keys),
                secret);
    }

    private static Value withoutVaults(Node node) {
        if (node instanceof MapNode) {
            Dict dict = new Dict();
            node.entries().forEach(entry -> dict.put(entry.key().toValue(), withoutVaults(entry.value())));
            return dict;
        }
        return node instanceof ScalarNode scalar
                ? Vault.isEncrypted(scalar.text()) ? Setting.MASK : scalar.toValue()
                : new ListValue(node.items().stream()
                        .map(VariableSettings::withoutVaults)
                        .toList());
    }

    private static Span place(Scope.Definition definition, List<String> keys) {
        MapNode.Entry entry = new MapNode.Entry(definition.key(), definition.value());
        for (String key : keys) {
            MapNode.Entry inner = entry.value() instanceof MapNode mapping ? mapping.entry(key) : null;
            if (inner == null) {
                break;
            }
            entry = inner;
        }
        return entry.key().span().origin();
    }
}
