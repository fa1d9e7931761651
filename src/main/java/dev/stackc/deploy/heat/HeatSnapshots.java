package dev.stackc.deploy.heat;

import dev.stackc.deploy.Json;
import dev.stackc.deploy.Marks;
import dev.stackc.deploy.Snapshot;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts what we would send, and what Heat holds, into the same form. */
final class HeatSnapshots {
    private HeatSnapshots() {}

    static Snapshot of(
            Value template, Map<String, String> texts, Value environment, Map<String, String> tags, boolean rollback) {
        Set<String> hidden = new TreeSet<>();
        addHidden(template, hidden);
        Dict files = new Dict();
        texts.forEach((name, text) -> {
            Node nested = HeatFiles.template(SourceFile.of(name, text));
            // Environment files count through the merged environment, in which Heat masks what is hidden.
            if (nested != null || !(name.startsWith(HeatEnvironments.KEY) || isClientEnvironment(name, text))) {
                Value content = nested == null ? Str.of(text) : Json.of(nested);
                files.put(name, content);
                addHidden(content, hidden);
            }
        });
        Dict settings = new Dict();
        settings.put(
                Snapshot.PARAMETERS, Json.dict(environment, Snapshot.PARAMETERS).copy());
        settings.put(
                Snapshot.PARAMETER_DEFAULTS,
                Json.dict(environment, Snapshot.PARAMETER_DEFAULTS).copy());
        settings.put(Snapshot.REGISTRY, withoutEmpty(withoutImplied(Json.dict(environment, Snapshot.REGISTRY))));
        settings.put(Snapshot.TAGS, Marks.visible(tags));
        Dict options = rollback ? Json.object("rollback", Bool.TRUE) : new Dict();
        if (Json.at(environment, "event_sinks").truthy()) {
            options.put("event_sinks", Json.at(environment, "event_sinks"));
        }
        settings.put(Snapshot.OPTIONS, options);
        return new Snapshot(template, files, settings, hidden);
    }

    /** The {@code openstack} client stores an environment file as JSON under its URL. */
    private static boolean isClientEnvironment(String name, String text) {
        return name.contains("://")
                && Stream.of(Snapshot.PARAMETERS, Snapshot.PARAMETER_DEFAULTS, "resource_registry")
                        .anyMatch(section -> text.startsWith("{") && text.contains("\"" + section + "\":"));
    }

    private static void addHidden(Value template, Set<String> hidden) {
        for (Map.Entry<Value, Value> parameter :
                Json.dict(template, "parameters").entries()) {
            if (Json.text(parameter.getValue(), "hidden").equalsIgnoreCase("true")) {
                hidden.add(parameter.getKey().str());
            }
        }
    }

    /** Heat adds to a stack's registry each type that it resolves through a wildcard, and each template as itself. */
    private static Dict withoutImplied(Dict registry) {
        Dict kept = registry.copy();
        List<String> wildcards = registry.iterate().stream()
                .map(Value::str)
                .filter(type -> type.endsWith("*"))
                .toList();
        for (Map.Entry<Value, Value> entry : registry.entries()) {
            String type = entry.getKey().str();
            boolean implied = !type.endsWith("*")
                    && wildcards.stream()
                            .anyMatch(wildcard -> entry.getValue()
                                    .str()
                                    .equals(expanded(type, wildcard, Json.text(registry, wildcard))));
            if (implied || entry.getKey().equals(entry.getValue())) {
                kept.remove(entry.getKey());
            }
        }
        return kept;
    }

    /** What a wildcard entry maps a type to, or null where it does not apply. */
    private static @Nullable String expanded(String type, String wildcard, String target) {
        String prefix = wildcard.substring(0, wildcard.length() - 1);
        if (!type.startsWith(prefix)) {
            return null;
        }
        return target.endsWith("*")
                ? target.substring(0, target.length() - 1) + type.substring(prefix.length())
                : target;
    }

    private static Dict withoutEmpty(Dict registry) {
        Dict kept = new Dict();
        for (Map.Entry<Value, Value> entry : registry.entries()) {
            Value value = entry.getValue() instanceof Dict inner ? withoutEmpty(inner) : entry.getValue();
            if (value.truthy()) {
                kept.put(entry.getKey(), value);
            }
        }
        return kept;
    }
}
