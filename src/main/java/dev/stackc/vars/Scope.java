package dev.stackc.vars;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.document.YamlScalars;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.source.Unsupported;
import dev.stackc.source.rule.VarsCycle;
import dev.stackc.source.rule.VarsInvalid;
import dev.stackc.template.RenderContext;
import dev.stackc.template.Variables;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Deferred;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Origin;
import dev.stackc.value.Results;
import dev.stackc.value.Slot;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The variables of one file's render: layers in order of precedence, with templates resolved when first read. */
public final class Scope implements Variables {
    private final List<? extends Tier> layers;
    private final Map<ScalarNode, SecretSource> secretSources = new HashMap<>();
    private final Secrets secrets;
    private final VariableTemplates templates;
    private final Map<ScalarNode, Resolved> resolved = new HashMap<>();
    private final Map<ScalarNode, String> resolving = new LinkedHashMap<>();

    /**
     * One setting of a variable.
     *
     * @param computed gives a new copy of the value in place of the node, where a play has worked it out already
     * @param merges whether a mapping is merged into the setting below it
     */
    public record Definition(
            ScalarNode key,
            Node value,
            Layer.Reading reading,
            @Nullable Function<RenderContext, Value> computed,
            boolean merges) {
        public Definition(ScalarNode key, Node value, Layer.Reading reading) {
            this(key, value, reading, null, false);
        }
    }

    private record Resolved(Value value, Variables seenBy) {}

    /** Later layers win. One of them holds the names of {@code sources}, as {@link #layerOf} makes it. */
    public Scope(
            List<? extends Tier> layers, List<SecretSource> sources, Secrets secrets, VariableTemplates templates) {
        this.layers = layers;
        this.secrets = secrets;
        this.templates = templates;
        for (SecretSource source : sources) {
            secretSources.put(source.name(), source);
        }
    }

    /** The layer that gives {@code secrets:} entries their place in the order. */
    public static Layer layerOf(List<SecretSource> sources, Span span) {
        List<MapNode.Entry> entries = new ArrayList<>();
        for (SecretSource source : sources) {
            entries.add(new MapNode.Entry(source.name(), source.name()));
        }
        return new Layer(new MapNode(span, null, entries), Layer.Reading.LITERAL);
    }

    /** Every setting of a variable, the one that wins first. */
    public List<Definition> definitions(String name) {
        List<Definition> definitions = new ArrayList<>();
        for (int i = layers.size() - 1; i >= 0; i--) {
            layers.get(i).addDefinitions(name, definitions);
        }
        if (definitions.size() > 1) {
            // A role's file can stand at two places in the order.
            Set<ScalarNode> seen = new HashSet<>();
            definitions.removeIf(definition -> !seen.add(definition.key()) && definition.computed() == null);
        }
        return definitions;
    }

    /** The place in the order of precedence of the layer that holds a span; -1 where none does. */
    public int rank(Span written) {
        Span origin = written.origin();
        for (int i = layers.size() - 1; i >= 0; i--) {
            if (layers.get(i) instanceof Layer layer
                    && layer.variables().span().origin().file().equals(origin.file())) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public Collection<String> names() {
        Set<String> names = new LinkedHashSet<>();
        for (Tier layer : layers) {
            names.addAll(layer.names());
        }
        return names;
    }

    @Override
    public @Nullable Value read(String name, RenderContext context) {
        List<Definition> definitions = new ArrayList<>(2);
        for (int i = layers.size() - 1; i >= 0 && definitions.isEmpty(); i--) {
            layers.get(i).addDefinitions(name, definitions);
        }
        if (!definitions.isEmpty()) {
            return definitions.get(0).merges() ? merged(name, context) : value(definitions.get(0), name, context);
        }
        if (!name.equals("vars")) {
            return null;
        }
        Dict all = new Dict();
        for (String each : names()) {
            all.put(each, new Deferred(() -> {
                context.trace().read(each, definitions(each).get(0).key().span());
                return Objects.requireNonNull(read(each, context));
            }));
        }
        return all;
    }

    private Value value(Definition definition, String name, RenderContext context) {
        Function<RenderContext, Value> computed = definition.computed();
        return computed != null
                ? computed.apply(context)
                : value(definition.value(), definition.reading(), name, context);
    }

    private Value merged(String name, RenderContext context) {
        List<MergedMappings.Part> parts = new ArrayList<>();
        for (Definition definition : definitions(name)) {
            parts.add(new MergedMappings.Part(
                    definition.computed() == null ? definition.value() : null,
                    new Deferred(() -> value(definition, name, context)),
                    definition.merges()));
        }
        return MergedMappings.of(parts);
    }

    /** As {@link #evaluate}, but each part is worked out only when it is read, and may be undefined. */
    public Value lazy(Node node, RenderContext context) {
        return value(node, Layer.Reading.TEMPLATED, "", context);
    }

    /** The value of any node whose strings may be templates, such as a part of {@code stackc.yaml}. */
    public Value evaluate(Node node, RenderContext context) {
        try {
            return new Results().finish(value(node, Layer.Reading.TEMPLATED, "", context));
        } catch (Fault fault) {
            throw fault.orAt(node.span());
        }
    }

    private Value value(Node node, Layer.Reading outer, String path, RenderContext context) {
        Layer.Reading reading = Tags.isUnsafe(node) && outer != Layer.Reading.SECRET ? Layer.Reading.LITERAL : outer;
        if (node.hasUnsupportedTag()) {
            throw Unsupported.mark(new Fault(
                            VarsInvalid.RULE, node.span(), "a value tagged " + node.tag() + " cannot be read"))
                    .note("write it as a string, a list or a mapping");
        }
        if (node instanceof ScalarNode scalar) {
            return scalar(scalar, reading, path, context);
        }
        context.budget().spend((node.items().size() + node.entries().size()) / 4);
        if (node instanceof ListNode) {
            ListValue list = new ListValue();
            for (Node item : node.items()) {
                list.add(slot(item, reading, path, context));
            }
            return list;
        }
        Dict dict = new Dict();
        for (MapNode.Entry entry : node.entries()) {
            dict.put(plain(entry.key()), slot(entry.value(), reading, path + "." + entry.name(), context));
        }
        return dict;
    }

    private Slot slot(Node node, Layer.Reading reading, String path, RenderContext context) {
        return new Deferred(() -> value(node, reading, path, context));
    }

    private Value scalar(ScalarNode node, Layer.Reading reading, String path, RenderContext context) {
        Origin origin = new Origin(node.span(), null);
        try {
            if (Tags.isVault(node)) {
                return Str.of(secrets.decrypt(node.text())).withOrigin(origin);
            }
            if (reading == Layer.Reading.SECRET) {
                Value value = secrets.ofEncryptedFile(node, layers);
                if (!secrets.isReal()
                        || !isTemplate(node)
                        || VariableFiles.isTerraform(node.span().file())) {
                    return value.withOrigin(origin);
                }
            }
            boolean computed =
                    secretSources.containsKey(node) || (reading != Layer.Reading.LITERAL && isTemplate(node));
            return computed ? resolve(node, path, context) : plain(node);
        } catch (Fault fault) {
            throw fault.orAt(node.span());
        }
    }

    /** Whether a setting has the same value whatever the other variables are. */
    public boolean isConstant(Definition definition) {
        return definition.computed() == null
                && !definition.merges()
                && definition.reading() != Layer.Reading.SECRET
                && isPlain(definition.value());
    }

    private boolean isPlain(Node node) {
        if (node instanceof ScalarNode scalar) {
            return scalar.tag() == null && !isTemplate(scalar) && !secretSources.containsKey(scalar);
        }
        return node.items().stream().allMatch(this::isPlain)
                && node.entries().stream().allMatch(entry -> isPlain(entry.value()));
    }

    private static boolean isTemplate(ScalarNode node) {
        return node.string() != null && !Tags.isUnsafe(node) && JinjaEngine.isTemplate(node.text());
    }

    private static Value plain(ScalarNode node) {
        if (Tags.isUnsafe(node)) {
            // Ansible types such a scalar as if it had neither the tag nor quotes.
            Value typed = YamlScalars.plain(node.text().replaceFirst("\\n\\z", ""));
            return (typed instanceof Str ? node.toValue() : typed).withOrigin(new Origin(node.span(), null));
        }
        return node.toValue().withOrigin(new Origin(node.span(), RetypedScalars.warning(node)));
    }

    private Value resolve(ScalarNode node, String path, RenderContext context) {
        Resolved known = resolved.get(node);
        if (known != null && known.seenBy().equals(context.variables())) {
            return copy(known.value());
        }
        if (resolving.containsKey(node)) {
            throw cycle(node, path);
        }
        context.budget().enter();
        resolving.put(node, path);
        try {
            Value value = compute(node, context);
            resolved.put(node, new Resolved(value, context.variables()));
            return copy(value);
        } finally {
            resolving.remove(node);
            context.budget().leave();
        }
    }

    private Value compute(ScalarNode node, RenderContext context) {
        SecretSource source = secretSources.get(node);
        Value value = source != null
                ? Str.of(secrets.of(source, part -> evaluate(part, context).str()))
                : templates.evaluate(node, context);
        Origin origin = value.origin();
        // Printed text maps to the expression that printed it; the variable is named beside it, as the value's origin.
        Value unmapped =
                value instanceof Str text && !text.isMarkup() && !mapsToFile(text, node) ? Str.of(text.text()) : value;
        return unmapped.withOrigin(new Origin(origin.span() != null ? origin.span() : node.span(), origin.caveat()));
    }

    /** Whether text came from another template, through a lookup or {@code rendered()}, and so should keep its map. */
    private static boolean mapsToFile(Str text, ScalarNode node) {
        SourceMap map = text.map();
        Span first = map == null ? null : map.resolve(0, 0);
        return first != null
                && !first.origin().file().equals(node.span().origin().file());
    }

    /** A copy that a render may change. */
    public static Value copy(Value value) {
        return value instanceof ListValue || value instanceof Dict ? copy(value, new IdentityHashMap<>()) : value;
    }

    /** Items are copied as they are read, and one that occurs twice stays one. */
    private static Value copy(Value value, IdentityHashMap<Value, Value> copies) {
        Value known = copies.get(value);
        if (known != null) {
            return known;
        }
        if (value instanceof ListValue list) {
            ListValue copy = new ListValue();
            for (Slot slot : list.slots()) {
                copy.add(new Deferred(() -> copy(slot.force(), copies)));
            }
            copies.put(value, copy);
            return copy;
        }
        if (value instanceof Dict dict && !dict.isView()) {
            Dict copy = new Dict();
            dict.slots().forEach((key, slot) -> copy.put(key, new Deferred(() -> copy(slot.force(), copies))));
            copies.put(value, copy);
            return copy;
        }
        return value;
    }

    private Fault cycle(ScalarNode node, String path) {
        List<String> chain = new ArrayList<>();
        List<String> places = new ArrayList<>();
        for (Map.Entry<ScalarNode, String> step : resolving.entrySet()) {
            if (!chain.isEmpty() || step.getKey().equals(node)) {
                chain.add(step.getValue());
                places.add("\"" + step.getValue() + "\" is set at "
                        + step.getKey().span().location());
            }
        }
        chain.add(path);
        return new Fault(Diagnostic.of(
                        VarsCycle.RULE, node.span(), "a variable is made from itself: " + String.join(" -> ", chain))
                .withNotes(places.subList(1, places.size())));
    }
}
