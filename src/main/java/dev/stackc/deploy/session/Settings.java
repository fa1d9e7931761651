package dev.stackc.deploy.session;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.compiler.TargetVariables;
import dev.stackc.deploy.Json;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.project.Target;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Omit;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;
import dev.stackc.vars.Layer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a mapping of {@code stackc.yaml} whose values are templates. A value is evaluated only when it is asked for. */
record Settings(Node written, TargetVariables variables, List<Layer> layers) {
    static Settings of(Target target, TargetVariables variables) {
        return new Settings(variables.requireDeploy(target), variables, List.of());
    }

    /** None where the key is missing or omitted. */
    Value value(String key) {
        Node node = written.get(key);
        Value value = node == null ? None.NONE : variables.evaluate(node, layers);
        return value instanceof Omit ? None.NONE : value;
    }

    Span place(String key) {
        return Objects.requireNonNullElse(written.get(key), written).span();
    }

    Fault invalid(String key, String problem) {
        return new Fault(DeployInvalid.RULE, place(key), "\"" + key + "\" " + problem);
    }

    /** Null where it is unset or empty. */
    @Nullable
    String text(String key) {
        Value value = value(key);
        if (value instanceof Dict || value instanceof Sequence) {
            throw invalid(key, "must be text, not " + value.describe());
        }
        // An account's number may start with a zero, which YAML reads as octal.
        String text =
                value instanceof Numeric && written.get(key) instanceof ScalarNode scalar && scalar.string() == null
                        ? scalar.text()
                        : value.str();
        return value instanceof None || text.isEmpty() ? null : text;
    }

    boolean flag(String key, boolean otherwise) {
        Value value = value(key);
        return switch (value instanceof None ? "" : value.str().toLowerCase(Locale.ROOT)) {
            case "" -> otherwise;
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw invalid(key, "must be true or false");
        };
    }

    int number(String key, int otherwise, int largest) {
        String text = text(key);
        if (text != null && (!text.matches("\\d{1,9}") || Integer.parseInt(text) > largest)) {
            throw invalid(key, "must be a whole number from 0 to " + largest);
        }
        return text == null ? otherwise : Integer.parseInt(text);
    }

    Dict mapping(String key) {
        Value value = value(key);
        if (!(value instanceof Dict || value instanceof None)) {
            throw invalid(key, "must be a mapping, not " + value.describe());
        }
        return Json.dict(value);
    }

    /** A mapping of scalars; a null value is empty. */
    Map<String, String> texts(String key) {
        Map<String, String> texts = new LinkedHashMap<>();
        for (Map.Entry<Value, Value> entry : mapping(key).entries()) {
            Value value = entry.getValue();
            if (value instanceof Dict || value instanceof Sequence) {
                throw invalid(key, "must have text for \"" + entry.getKey().str() + "\", not " + value.describe());
            }
            texts.put(
                    entry.getKey().str(), value instanceof Bool ? Boolean.toString(value.truthy()) : Json.text(value));
        }
        return texts;
    }

    /** One text, or lists of them to any depth. A null counts as empty text within a list, and as no list by itself. */
    List<String> list(String key) {
        Value value = value(key);
        return value instanceof None ? List.of() : flattened(key, value).toList();
    }

    private Stream<String> flattened(String key, Value value) {
        if (value instanceof Dict) {
            throw invalid(key, "must be a list of texts, and has a mapping");
        }
        return value instanceof Sequence
                ? value.iterate().stream().flatMap(item -> flattened(key, item))
                : Stream.of(Json.text(value));
    }
}
