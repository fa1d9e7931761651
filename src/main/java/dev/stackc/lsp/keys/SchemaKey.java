package dev.stackc.lsp.keys;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A key that a JSON Schema describes: a CloudFormation type or property, or a key of {@code stackc.yaml}.
 *
 * @param path from the schema's root
 * @param more further facts about a path, which the schema itself does not hold
 */
record SchemaKey(
        String name,
        List<String> path,
        Node node,
        Node root,
        boolean required,
        Function<List<String>, List<String>> more)
        implements Key {
    private static final int MOST_FORMS = 64;

    static SchemaKey of(String name, Node root, Function<List<String>, List<String>> more) {
        return new SchemaKey(name, List.of(), root, root, false, more);
    }

    @Override
    public List<String> facts() {
        List<String> facts = new ArrayList<>();
        texts("description").stream().limit(1).forEach(facts::add);
        List<String> types = texts("type");
        if (!path.isEmpty() && !types.isEmpty()) {
            facts.add(types.get(0));
        }
        if (required) {
            facts.add("required");
        }
        facts.addAll(more.apply(path));
        return facts;
    }

    @Override
    public List<String> allowed() {
        return texts("enum");
    }

    @Override
    public List<Key> children() {
        Map<String, Key> children = new LinkedHashMap<>();
        List<String> needed = texts("required");
        for (Node form : forms()) {
            Node properties = form.get("properties");
            for (MapNode.Entry entry : properties == null ? List.<MapNode.Entry>of() : properties.entries()) {
                children.putIfAbsent(entry.name(), below(entry.name(), entry.value(), needed.contains(entry.name())));
            }
        }
        return List.copyOf(children.values());
    }

    @Override
    public @Nullable Key child(String key) {
        Key named = Key.super.child(key);
        for (Node form : forms()) {
            if (named == null && form.get("additionalProperties") instanceof MapNode any) {
                named = below(key, any, false);
            }
        }
        return named;
    }

    private SchemaKey below(String key, Node schema, boolean needed) {
        return new SchemaKey(key, Stream.concat(path.stream(), Stream.of(key)).toList(), schema, root, needed, more);
    }

    /** The texts of a keyword, in the first form that has it. An alternative's {@code required} binds nobody. */
    private List<String> texts(String keyword) {
        for (Node form : keyword.equals("required") ? List.of(resolved(node)) : forms()) {
            Node found = form.get(keyword);
            if (found != null) {
                return (found instanceof ScalarNode ? List.of(found) : found.items())
                        .stream().map(each -> each.toValue().str()).distinct().toList();
            }
        }
        return List.of();
    }

    /** This schema, and those that stand for it or for its items. */
    private List<Node> forms() {
        List<Node> forms = new ArrayList<>(List.of(node));
        for (int i = 0; i < forms.size() && i < MOST_FORMS; i++) {
            Node form = forms.get(i);
            if (form.get("$ref") != null) {
                forms.add(resolved(form));
            }
            if (form.get("items") instanceof MapNode items) {
                forms.add(items);
            }
            for (String keyword : List.of("oneOf", "anyOf", "allOf")) {
                if (form.get(keyword) instanceof ListNode alternatives) {
                    forms.addAll(alternatives.items());
                }
            }
        }
        return forms;
    }

    private Node resolved(Node form) {
        return form.get("$ref") instanceof ScalarNode pointer && pointer.text().startsWith("#/")
                ? Schema.of(root).pointer(pointer.text()).node()
                : form;
    }
}
