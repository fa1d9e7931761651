package dev.stackc.check.heat;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a target's environment files say together. {@link HeatEnvironmentValidator} reports their faults.
 *
 * @param merges whether values may be merged across files, and so are not what any one file says
 */
record HeatEnvironment(
        List<MapNode.Entry> parameters, Map<String, Node> parameterDefaults, Registry registry, boolean merges) {

    static HeatEnvironment of(CheckContext context) {
        Map<String, MapNode.Entry> parameters = new LinkedHashMap<>();
        Map<String, Node> defaults = new HashMap<>();
        Registry registry = Registry.EMPTY;
        boolean merges = false;
        for (SourceFile file : context.environments()) {
            context.check(file, Kind.HEAT_ENVIRONMENT);
            Document document = context.parsed(file);
            if (document == null) {
                registry = registry.incomplete();
                continue;
            }
            for (MapNode.Entry entry : entries(document, "parameters")) {
                parameters.put(entry.name(), entry);
            }
            for (MapNode.Entry entry : entries(document, "parameter_defaults")) {
                defaults.put(entry.name(), entry.value());
            }
            registry = registry.with(file, entries(document, "resource_registry"));
            merges |= document.root().get("parameter_merge_strategies") != null;
        }
        return new HeatEnvironment(List.copyOf(parameters.values()), defaults, registry, merges);
    }

    private static List<MapNode.Entry> entries(Document document, String section) {
        Node node = document.root().get(section);
        return node == null ? List.of() : node.entries();
    }

    @Nullable
    Node parameterDefault(String name) {
        Node value = parameterDefaults.get(name);
        return value == null || value.isNull() ? null : value;
    }
}
