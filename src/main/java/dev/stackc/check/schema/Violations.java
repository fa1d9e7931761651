package dev.stackc.check.schema;

import com.networknt.schema.Error;
import com.networknt.schema.path.NodePath;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a schema library's errors into diagnostics: one a fault, at the line to change, in the schema's own words. */
@SuppressWarnings("JavaLangClash") // The library calls a violation Error.
final class Violations {
    private final Node instance;
    private final Node schema;
    private final SchemaRule rule;

    Violations(Node instance, Node schema, SchemaRule rule) {
        this.instance = instance;
        this.schema = schema;
        this.rule = rule;
    }

    List<Diagnostic> describe(List<Error> errors) {
        Map<String, Diagnostic> faults = new LinkedHashMap<>();
        for (Error error : errors) {
            // The alternatives of one anyOf or oneOf all fail together, and so are one fault.
            String path = error.getEvaluationPath().toString();
            String choice = path.replaceFirst("(anyOf|oneOf).*", "$1");
            String key = choice.endsWith("Of")
                    ? choice + " " + error.getInstanceLocation()
                    : path + error.getInstanceLocation() + error.getProperty();
            faults.putIfAbsent(key, diagnostic(error));
        }
        return List.copyOf(faults.values());
    }

    private Diagnostic diagnostic(Error error) {
        List<Node> values = follow(instance, error.getInstanceLocation());
        List<Node> schemas = follow(schema, error.getSchemaLocation().getFragment());
        Node value = values.get(values.size() - 1);
        String sentence = sentence(schemas, String.valueOf(error.getKeyword()));
        if (String.valueOf(error.getKeyword()).endsWith("alProperties")
                || "unevaluatedProperties".equals(error.getKeyword())) {
            MapNode.Entry entry = value instanceof MapNode mapping && error.getProperty() != null
                    ? mapping.entry(error.getProperty())
                    : null;
            Node owner = schemas.get(Math.max(0, schemas.size() - 2));
            if (entry != null) {
                String what = rule == SchemaRule.VARIABLES && values.size() == 1 ? "a variable" : "a key";
                return Diagnostic.of(
                                rule,
                                entry.key().span(),
                                "\"" + entry.name() + "\" is not " + what + " that the schema knows")
                        .note(Spelling.hint(
                                entry.name(),
                                owner.get("properties") instanceof MapNode known ? known.names() : List.of()));
            }
        }
        String name = name(error.getInstanceLocation());
        String message = (name.isEmpty() ? "" : name + ": ") + (sentence != null ? sentence : error.getMessage());
        Span place = value instanceof MapNode mapping ? cause(mapping, schemas) : value.span();
        return Diagnostic.of(rule, place, message)
                .note("the schema asks this at "
                        + schemas.get(schemas.size() - 1).span().location());
    }

    /** The nodes along a path, for as far as it leads. */
    private static List<Node> follow(Node root, NodePath path) {
        List<Node> nodes = new ArrayList<>(List.of(root));
        for (int i = 0; i < path.getNameCount(); i++) {
            Node node = nodes.get(i);
            String step = String.valueOf(path.getElement(i));
            Node next = node instanceof ListNode
                            && step.matches("[0-9]{1,9}")
                            && Integer.parseInt(step) < node.items().size()
                    ? node.items().get(Integer.parseInt(step))
                    : node.get(step);
            if (next == null) {
                break;
            }
            nodes.add(next);
        }
        return nodes;
    }

    private static String name(NodePath path) {
        StringBuilder name = new StringBuilder();
        for (int i = 0; i < path.getNameCount(); i++) {
            Object step = path.getElement(i);
            name.append(step instanceof Integer ? "[" + step + "]" : (i == 0 ? "" : ".") + step);
        }
        return name.toString();
    }

    /** The nearest {@code errorMessage} around a constraint: a sentence, or a mapping of sentences by keyword. */
    private static @Nullable String sentence(List<Node> schemas, String keyword) {
        for (int i = schemas.size() - 1; i >= (schemas.size() > 2 ? 1 : 0); i--) {
            Node given = schemas.get(i).get("errorMessage");
            Node sentence = given instanceof MapNode ? given.get(keyword) : given;
            if (sentence != null && sentence.string() != null) {
                return sentence.string().strip();
            }
        }
        return null;
    }

    /** For a constraint on a whole mapping: of the keys that it or its condition names, the one set furthest from the defaults. */
    private Span cause(MapNode mapping, List<Node> schemas) {
        List<MapNode.Entry> named = new ArrayList<>();
        for (int i = schemas.size() - 1; i >= 1 && named.isEmpty(); i--) {
            collect(schemas.get(i), mapping, named);
            Node condition = schemas.get(i - 1).get("if");
            if (condition != null) {
                collect(condition, mapping, named);
            }
            if (schemas.get(i).get("properties") != null) {
                break;
            }
        }
        if (named.isEmpty() || !mapping.equals(instance)) {
            return named.isEmpty() ? mapping.span() : named.get(0).key().span();
        }
        SourceFile defaults = mapping.entries().get(0).key().span().origin().file();
        return named.stream()
                .filter(entry -> !entry.key().span().origin().file().equals(defaults))
                .findFirst()
                .orElse(named.get(0))
                .key()
                .span();
    }

    private static void collect(Node part, MapNode mapping, List<MapNode.Entry> named) {
        MapNode.Entry entry = part.string() == null ? null : mapping.entry(part.string());
        if (entry != null) {
            named.add(entry);
        }
        part.items().forEach(item -> collect(item, mapping, named));
        for (MapNode.Entry child : part.entries()) {
            collect(child.key(), mapping, named);
            collect(child.value(), mapping, named);
        }
    }
}
