package dev.stackc.check.schema;

import com.networknt.schema.Error;
import com.networknt.schema.path.NodePath;
import dev.stackc.check.Reporter;
import dev.stackc.check.schema.rule.VarsSchema;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Rule;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a schema library's errors into diagnostics: one a fault, at the line to change, in the schema's own words. */
@SuppressWarnings("JavaLangClash") // The library calls a violation Error.
final class Violations {
    private final Node instance;
    private final Node schema;
    private final SchemaFiles files;
    private final Rule rule;
    private final Map<Node, Set<String>> declared = new HashMap<>();
    private final Reporter reporter;

    Violations(Node instance, Node schema, SchemaFiles files, Rule rule, Reporter reporter) {
        this.reporter = reporter;
        this.instance = instance;
        this.schema = schema;
        this.files = files;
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
            Diagnostic diagnostic = diagnostic(error);
            if (diagnostic != null) {
                faults.putIfAbsent(key, diagnostic);
            }
        }
        // A variable that is templated from a wrong one repeats its fault, at the same place under another name.
        Set<String> seen = new HashSet<>();
        return faults.values().stream()
                .filter(fault -> seen.add(fault.withMessage(fault.message().replaceFirst("^\\S+: ", ""))
                        .identity()))
                .toList();
    }

    /** Null for an error that only follows from another. */
    private @Nullable Diagnostic diagnostic(Error error) {
        List<Node> values = follow(instance, error.getInstanceLocation());
        List<Node> schemas = follow(schema, error.getEvaluationPath());
        Node value = values.get(values.size() - 1);
        String keyword = String.valueOf(error.getKeyword());
        boolean unknown = keyword.equals("additionalProperties") || keyword.equals("unevaluatedProperties");
        MapNode.Entry entry = unknown && value instanceof MapNode mapping && error.getProperty() != null
                ? mapping.entry(error.getProperty())
                : null;
        if (entry != null) {
            Set<String> known =
                    declared.computeIfAbsent(schemas.get(Math.max(0, schemas.size() - 2)), files::declaredKeys);
            if (keyword.equals("unevaluatedProperties") && known.contains(entry.name())) {
                return null;
            }
            String what = rule == VarsSchema.RULE && values.size() == 1 ? "a variable" : "a key";
            return Diagnostic.of(
                            rule,
                            entry.key().span(),
                            "\"" + entry.name() + "\" is not " + what + " that the schema knows")
                    .note(reporter.hint(entry.name(), known));
        }
        String name = name(error.getInstanceLocation());
        String sentence = sentence(schemas, keyword);
        String message = (name.isEmpty() ? "" : name + ": ") + (sentence != null ? sentence : error.getMessage());
        Span place = value instanceof MapNode mapping ? cause(mapping, schemas) : value.span();
        return Diagnostic.of(rule, place, message)
                .note("the schema asks this at "
                        + schemas.get(schemas.size() - 1).span().location());
    }

    /** The nodes along a path, for as far as it leads. */
    private List<Node> follow(Node root, NodePath path) {
        List<Node> nodes = new ArrayList<>(List.of(root));
        for (int i = 0; i < path.getNameCount(); i++) {
            Node next = files.step(nodes.get(i), String.valueOf(path.getElement(i)));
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

    /** For a constraint on a whole mapping: of the keys that it or its condition names, the one set last. */
    private static Span cause(MapNode mapping, List<Node> schemas) {
        Set<String> named = new HashSet<>();
        for (int i = schemas.size() - 1; i >= 1; i--) {
            Node condition = schemas.get(i - 1).get("if");
            if (i == schemas.size() - 1) {
                collect(schemas.get(i), named);
            }
            if (condition != null) {
                collect(condition, named);
                break;
            }
        }
        Span place = mapping.span();
        for (MapNode.Entry entry : mapping.entries()) {
            place = named.contains(entry.name()) ? entry.key().span() : place;
        }
        return place;
    }

    private static void collect(Node part, Set<String> words) {
        if (part.string() != null) {
            words.add(part.string());
        }
        part.items().forEach(item -> collect(item, words));
        for (MapNode.Entry child : part.entries()) {
            words.add(child.name());
            collect(child.value(), words);
        }
    }
}
