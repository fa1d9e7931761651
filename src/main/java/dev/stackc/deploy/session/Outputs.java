package dev.stackc.deploy.session;

import dev.stackc.check.Kind;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Snapshot;
import dev.stackc.source.Placeholder;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A stack's outputs.
 *
 * @param secret the names of those that hold a secret or a hidden parameter
 */
record Outputs(Dict real, Set<String> secret) {
    static Outputs read(Destination destination, LiveStack stack, Redaction redaction, Dialogue dialogue) {
        List<String> problems = new ArrayList<>();
        Dict real = destination.cloud.outputs(stack, problems::add);
        if (!real.truthy()) {
            return new Outputs(real, Set.of());
        }
        Snapshot live = destination.cloud.snapshot(stack);
        SecretPlaces places = SecretPlaces.in(stack);
        Set<String> secretParameters = new HashSet<>(live.hidden());
        Leaves.visit(live.tree(), (path, value) -> {
            if (places.contains(path)) {
                redaction.addWhole(value instanceof Str ? value.str() : "");
                if (path.startsWith("/settings/parameter")) {
                    secretParameters.add(path.split("/", -1)[3]);
                }
            }
        });
        boolean heat = destination.kind == Kind.HEAT;
        Set<String> secret = new HashSet<>();
        for (Map.Entry<Value, Value> output : real.entries()) {
            String name = output.getKey().str();
            Value definition = Json.at(live.template(), heat ? "outputs" : "Outputs", name, heat ? "value" : "Value");
            if (redaction.finds(output.getValue())
                    || uses(definition, secretParameters)
                    || echoes(definition, live.template(), secretParameters, places)) {
                secret.add(name);
                redaction.addSecrets(output.getValue());
            }
        }
        problems.forEach(problem -> dialogue.progress(redaction.apply(problem)));
        return new Outputs(real, secret);
    }

    private static boolean uses(Value definition, Set<String> parameters) {
        return Leaves.byPath(definition).entrySet().stream()
                .anyMatch(leaf -> leaf.getKey().matches(".*/(get_param(/0)?|Ref)")
                        ? parameters.contains(leaf.getValue().str())
                        : parameters.stream()
                                .anyMatch(name -> leaf.getValue().str().contains("${" + name + "}")));
    }

    /** Whether it reads a Heat attribute that gives back a secret property, as the value of an OS::Heat::Value does. */
    private static boolean echoes(Value definition, Value template, Set<String> parameters, SecretPlaces places) {
        Map<String, Value> leaves = Leaves.byPath(definition);
        return leaves.keySet().stream()
                .filter(path -> path.endsWith("/get_attr/0"))
                .anyMatch(path -> {
                    String resource = leaves.getOrDefault(path, None.NONE).str();
                    String attribute = leaves.getOrDefault(path.replaceFirst("0$", "1"), None.NONE)
                            .str();
                    Value property = Json.at(template, "resources", resource, "properties", attribute);
                    String place = "/template/resources/" + resource + "/properties/" + attribute;
                    return uses(property, parameters)
                            || Leaves.byPath(property).keySet().stream()
                                    .anyMatch(leaf -> places.contains(place + leaf));
                });
    }

    Dict shown() {
        return replaced(value -> Str.of(Redaction.MASK));
    }

    /** For files and golden renders: a secret output keeps its shape, and has stand-ins for values. */
    Dict withStandIns() {
        return replaced(value -> Leaves.map(value, key -> key, scalar -> Str.of(Placeholder.STAND_IN)));
    }

    private Dict replaced(UnaryOperator<Value> mask) {
        Dict result = real.copy();
        secret.forEach(name -> result.put(name, mask.apply(Json.at(real, name))));
        return result;
    }
}
