package dev.stackc.stack.heat.environment;

import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.Documents;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.TextBuilder;
import dev.stackc.stack.heat.template.Parameter;
import dev.stackc.stack.heat.template.ParameterValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a stack's environment files say together. Their faults are reported when each is checked by itself. */
public final class MergedEnvironment {
    private final Map<String, List<MapNode.Entry>> parameters = new LinkedHashMap<>();
    private final Map<String, List<MapNode.Entry>> defaults = new HashMap<>();
    /** By parameter. The first file that gives one a value settles its strategy. */
    private final Map<String, String> strategies = new HashMap<>();

    private Registry registry = Registry.EMPTY;

    private MergedEnvironment() {}

    public static MergedEnvironment of(List<SourceFile> files, Documents documents) {
        MergedEnvironment merged = new MergedEnvironment();
        for (SourceFile file : files) {
            Document document = documents.document(file);
            if (document == null) {
                merged.registry = merged.registry.incomplete();
                continue;
            }
            merged.add(document.root(), "parameters", merged.parameters);
            merged.add(document.root(), "parameter_defaults", merged.defaults);
            merged.registry = merged.registry.with(file, entries(document.root(), "resource_registry"));
        }
        return merged;
    }

    private void add(Node root, String section, Map<String, List<MapNode.Entry>> values) {
        Node named = root.get("parameter_merge_strategies");
        for (MapNode.Entry entry : entries(root, section)) {
            values.computeIfAbsent(entry.name(), first -> new ArrayList<>()).add(entry);
            Node strategy = named == null
                    ? null
                    : named.get(entry.name()) != null ? named.get(entry.name()) : named.get("default");
            strategies.putIfAbsent(
                    entry.name(),
                    strategy == null ? "overwrite" : strategy.toValue().str());
        }
    }

    private static List<MapNode.Entry> entries(Node root, String section) {
        Node node = root.get(section);
        return node == null ? List.of() : node.entries();
    }

    public Registry registry() {
        return registry;
    }

    /** The last key for each name under {@code parameters}. */
    public List<ScalarNode> parameterNames() {
        List<ScalarNode> names = new ArrayList<>();
        for (List<MapNode.Entry> given : parameters.values()) {
            names.add(given.get(given.size() - 1).key());
        }
        return names;
    }

    /** Its value in the section that only the top template takes. */
    public @Nullable Term parameter(Parameter parameter) {
        return merged(parameter, parameters);
    }

    public @Nullable Term parameterDefault(Parameter parameter) {
        return merged(parameter, defaults);
    }

    private @Nullable Term merged(Parameter parameter, Map<String, List<MapNode.Entry>> section) {
        String strategy = strategies.get(parameter.name().text());
        boolean deep = "deep_merge".equals(strategy);
        Term merged = null;
        for (MapNode.Entry entry : section.getOrDefault(parameter.name().text(), List.of())) {
            if (!entry.value().isNull()) {
                Term value = Term.data(entry.value());
                Term earlier = merged == null || !(deep || "merge".equals(strategy))
                        ? null
                        : ParameterValues.convert(parameter.shape(), merged);
                Term later = earlier == null ? null : ParameterValues.convert(parameter.shape(), value);
                merged = earlier == null || later == null ? value : combined(earlier, later, deep);
            }
        }
        return merged;
    }

    /** Strings and lists are joined. The values of a mapping are replaced, unless the merge is deep. */
    private static Term combined(Term earlier, Term later, boolean deep) {
        if (earlier instanceof Term.Fields && later instanceof Term.Fields) {
            Map<String, Term.Field> fields = new LinkedHashMap<>(earlier.fields());
            later.fields().forEach((key, field) -> {
                Term old = deep ? earlier.get(key) : null;
                if (!field.value().isNull()) {
                    fields.put(
                            key, old == null ? field : new Term.Field(field.key(), combined(old, field.value(), true)));
                }
            });
            return new Term.Fields(later.span(), fields);
        }
        if (earlier instanceof Term.Items && later instanceof Term.Items) {
            return new Term.Items(
                    later.span(),
                    Stream.concat(earlier.items().stream(), later.items().stream())
                            .toList());
        }
        return earlier.mayBe(Shape.STRING) && later.mayBe(Shape.STRING)
                ? new TextBuilder(later.span()).add(earlier).add(later).build()
                : later;
    }
}
