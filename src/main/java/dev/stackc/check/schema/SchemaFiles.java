package dev.stackc.check.schema;

import dev.stackc.document.Document;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The trees of a schema and of the files that it refers to, for finding the words and lines behind a violation. */
final class SchemaFiles {
    /** The keywords that ask something of single keys, or nothing. */
    private static final Set<String> KEY_BY_KEY = Set.of(
            "properties",
            "patternProperties",
            "additionalProperties",
            "unevaluatedProperties",
            "propertyNames",
            "required",
            "type",
            "allOf",
            "$schema",
            "$id",
            "$defs",
            "definitions",
            "$comment",
            "title",
            "description",
            "errorMessage");

    private final Sandbox sandbox;
    private final Map<SourceFile, Node> roots = new ConcurrentHashMap<>();

    SchemaFiles(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    Node root(SourceFile file) {
        return roots.computeIfAbsent(file, unread -> Document.parse(unread).root());
    }

    Node root(Path path) {
        return root(sandbox.read(path.normalize()));
    }

    /** One step into a schema or an instance; a {@code $ref} leads to what it names. Null where there is no such step. */
    @Nullable
    Node step(Node node, String step) {
        Node next = child(node, step);
        return step.equals("$ref") && next != null && next.string() != null ? target(next, next.string()) : next;
    }

    private static @Nullable Node child(Node node, String step) {
        boolean isIndex = step.matches("[0-9]{1,9}")
                && Integer.parseInt(step) < node.items().size();
        return isIndex ? node.items().get(Integer.parseInt(step)) : node.get(step);
    }

    private @Nullable Node target(Node reference, String written) {
        String[] parts = written.split("#", 2);
        SourceFile file = reference.span().file();
        Path path = file.path();
        if (path == null
                || parts[0].contains(":")
                || (parts.length == 2 && !parts[1].isEmpty() && !parts[1].startsWith("/"))) {
            return null;
        }
        Path named = Sources.resolve(path.resolveSibling(""), parts[0]);
        Node node =
                parts[0].isEmpty() ? root(file) : sandbox.permits(named) && sandbox.isFile(named) ? root(named) : null;
        for (String step : parts.length < 2 ? new String[0] : parts[1].split("/", -1)) {
            node = node == null || step.isEmpty()
                    ? node
                    : child(node, step.replace("~1", "/").replace("~0", "~"));
        }
        return node;
    }

    /** The keys that a schema declares for its own level. */
    Set<String> declaredKeys(Node schema) {
        Set<String> keys = new LinkedHashSet<>();
        for (Node part : sameLevel(schema)) {
            if (part.get("properties") instanceof MapNode properties) {
                keys.addAll(properties.names());
            }
        }
        return keys;
    }

    /** Whether no keyword holds one key of the instance against another. One that is not known here may. */
    boolean judgesKeysApart(Node schema) {
        for (Node part : sameLevel(schema)) {
            for (MapNode.Entry keyword : part.entries()) {
                if (!(keyword.name().equals("$ref") ? isCertain(part) : KEY_BY_KEY.contains(keyword.name()))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether the library follows a reference to where we do; an {@code $id} gives it another base than its file. */
    private boolean isCertain(Node reference) {
        return step(reference, "$ref") != null
                && !reference.span().file().text().contains("$id");
    }

    /** A schema with those that hold for the same value, through references and {@code allOf}. */
    private Set<Node> sameLevel(Node schema) {
        Set<Node> parts = new LinkedHashSet<>();
        Deque<Node> pending = new ArrayDeque<>(List.of(schema));
        for (Node part = pending.poll(); part != null; part = pending.poll()) {
            if (!parts.add(part)) {
                continue;
            }
            Node referenced = step(part, "$ref");
            if (referenced != null) {
                pending.add(referenced);
            }
            if (part.get("allOf") instanceof ListNode all) {
                pending.addAll(all.items());
            }
        }
        return parts;
    }
}
