package dev.stackc.document;

import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A parsed YAML or JSON document.
 *
 * @param root a null scalar where the document is empty
 * @param duplicates the keys that a later one of the same mapping replaced
 * @param tagged the nodes whose tag YAML does not define; whoever reads the document says which it knows
 */
public record Document(Node root, List<Duplicate> duplicates, List<Node> tagged) {
    private static final int MANY_CHILDREN = 200;

    /** A key that was written twice. */
    public record Duplicate(ScalarNode first, ScalarNode second) {}

    /** Parses JSON where the text is JSON and YAML otherwise, as Ansible and Heat do. */
    public static Document parse(SourceFile file) {
        if (looksLikeJson(file.text())) {
            try {
                return JsonReader.readAsPython(file);
            } catch (Fault notJson) {
                try {
                    return YamlReader.read(file);
                } catch (Fault notYaml) {
                    throw file.name().endsWith(".json") ? notJson : notYaml;
                }
            }
        }
        return YamlReader.read(file);
    }

    /** Whether the first character that is no space opens an object or an array. */
    public static boolean looksLikeJson(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!Character.isWhitespace(c) && c != ByteOrderMark.CHARACTER) {
                return c == '{' || c == '[';
            }
        }
        return false;
    }

    /** A diagnostic for each key that replaces an earlier one. */
    public List<Diagnostic> duplicateWarnings(Rule rule) {
        List<Diagnostic> warnings = new ArrayList<>();
        for (Duplicate duplicate : duplicates) {
            warnings.add(Diagnostic.of(
                            rule,
                            duplicate.second().span(),
                            "\"" + duplicate.second().text() + "\" is a duplicate key; this one replaces the earlier")
                    .note("the earlier is at " + duplicate.first().span().location()));
        }
        return warnings;
    }

    /** The path to what stands at an offset, such as {@code resources.web.properties.networks[0]}. */
    public String pathAt(int offset) {
        StringBuilder path = new StringBuilder();
        Node node = root;
        while (node != null) {
            node = descend(node, offset, path);
        }
        // A function is part of the value, not of the way to it.
        return path.toString()
                .replaceFirst("\\.(get_resource|get_attr|get_param|get_file|Ref|Fn::\\w+)(\\[\\d+])?$", "");
    }

    private static @Nullable Node descend(Node node, int offset, StringBuilder path) {
        List<MapNode.Entry> entries = node.entries();
        int likely = likelyChild(entries.size(), index -> entries.get(index).key(), offset);
        for (int i = 0; i < entries.size(); i++) {
            MapNode.Entry entry = entries.get((likely + i) % entries.size());
            if (holds(entry.key(), offset) || holds(entry.value(), offset)) {
                path.append(path.isEmpty() ? "" : ".").append(entry.name());
                return entry.value();
            }
        }
        List<Node> items = node.items();
        likely = likelyChild(items.size(), items::get, offset);
        for (int i = 0; i < items.size(); i++) {
            int index = (likely + i) % items.size();
            if (holds(items.get(index), offset)) {
                path.append('[').append(index).append(']');
                return items.get(index);
            }
        }
        return null;
    }

    /** Where to start looking among many children, which are in the order of the text but for aliases and merges. */
    private static int likelyChild(int count, IntFunction<Node> child, int offset) {
        int low = 0;
        for (int high = count - 1; count > MANY_CHILDREN && low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (child.apply(middle).span().start() <= offset) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private static boolean holds(Node node, int offset) {
        return node.span().start() <= offset
                && offset < Math.max(node.span().end(), node.span().start() + 1);
    }
}
