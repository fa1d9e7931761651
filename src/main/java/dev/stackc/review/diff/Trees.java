package dev.stackc.review.diff;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import dev.stackc.value.Str;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Small readings of trees, and the tags that {@link Bindings} leaves on them. */
final class Trees {
    /** On a value that came from a hidden parameter. */
    static final String HIDDEN = "stackc:hidden";

    /** On a reference to a resource that is replaced; its name follows. */
    static final String RENEWED = "stackc:renewed:";

    /** On the text of a {@code get_file}. */
    static final String FILE = "stackc:file";

    private Trees() {}

    static @Nullable Node at(@Nullable Node node, String... keys) {
        Node found = node;
        for (String key : keys) {
            found = found == null ? null : found.get(key);
        }
        return found;
    }

    static @Nullable String text(@Nullable Node node) {
        return node instanceof ScalarNode scalar && !scalar.isNull() ? scalar.text() : null;
    }

    static List<MapNode.Entry> entries(@Nullable Node node) {
        return node == null ? List.of() : node.entries();
    }

    /** The keys of both mappings: the later one's, and then those that it dropped. */
    static Set<String> keys(@Nullable Node before, @Nullable Node after) {
        Set<String> keys = new LinkedHashSet<>(byName(after).keySet());
        keys.addAll(byName(before).keySet());
        return keys;
    }

    /** A mapping's values by their keys as written, so that a key that is a number is found too. */
    static Map<String, Node> byName(@Nullable Node node) {
        Map<String, Node> values = new LinkedHashMap<>();
        for (MapNode.Entry entry : entries(node)) {
            values.put(entry.name(), entry.value());
        }
        return values;
    }

    /** The sole key of a mapping, which is how a function is written; empty for anything else. */
    static String function(Node node) {
        return node.entries().size() == 1 ? node.entries().get(0).name() : "";
    }

    static boolean isTrue(ScalarNode scalar) {
        return List.of("true", "t", "yes", "y", "on", "1")
                .contains(scalar.text().toLowerCase(Locale.ROOT));
    }

    static Node tagged(Node node, String tag) {
        if (node instanceof ScalarNode scalar) {
            return new ScalarNode(node.span(), tag, scalar.text(), scalar.toValue(), scalar.style());
        }
        return node instanceof ListNode
                ? new ListNode(node.span(), tag, node.items())
                : new MapNode(node.span(), tag, node.entries());
    }

    static ScalarNode string(Span span, @Nullable String tag, String text) {
        return new ScalarNode(span, tag, text, Str.of(text), ScalarNode.Style.PLAIN);
    }

    /** The rest of the first tag in a tree that starts with a prefix, or null. */
    static @Nullable String findTag(@Nullable Node node, String prefix) {
        if (node == null) {
            return null;
        }
        String tag = node.tag();
        String found = tag != null && tag.startsWith(prefix) ? tag.substring(prefix.length()) : null;
        for (int i = 0; found == null && i < node.items().size(); i++) {
            found = findTag(node.items().get(i), prefix);
        }
        for (int i = 0; found == null && i < node.entries().size(); i++) {
            found = findTag(node.entries().get(i).value(), prefix);
        }
        return found;
    }

    /** A text that is equal for trees with the same data, whatever their key order and style. */
    static String canonical(Node node) {
        StringBuilder text = new StringBuilder();
        canonical(node, text);
        return text.toString();
    }

    private static void canonical(Node node, StringBuilder text) {
        Limit.STRING.check(text.length());
        if (node instanceof ScalarNode) {
            String spelt = node.toValue().str();
            text.append(node.toValue().typeName())
                    .append(spelt.length())
                    .append(':')
                    .append(spelt);
            return;
        }
        text.append(node instanceof ListNode ? '[' : '{');
        for (Node item : node.items()) {
            canonical(item, text);
        }
        new TreeMap<>(byName(node)).forEach((key, value) -> {
            text.append(key.length()).append(':').append(key);
            canonical(value, text);
        });
        text.append(']');
    }
}
