package dev.stackc.stack.heat.template;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Rule;
import dev.stackc.source.Severity;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.value.Timestamp;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the mappings of a template whose keys are fixed. */
public final class Keys {
    private Keys() {}

    /**
     * The entries by name, after reporting the keys that are not allowed. A misspelt key is entered under the name that
     * was meant, so that the slip causes no further faults.
     *
     * @param what such as "a key of a resource"
     */
    public static Map<String, MapNode.Entry> read(
            Node map, List<String> allowed, String what, Rule rule, HeatFindings findings) {
        Map<String, MapNode.Entry> entries = new LinkedHashMap<>();
        for (MapNode.Entry entry : map.entries()) {
            if (allowed.contains(entry.name())) {
                entries.put(entry.name(), entry);
                continue;
            }
            String meant = Spelling.nearest(entry.name(), allowed);
            findings.add(
                    rule,
                    entry.key().span(),
                    Wording.quote(entry.name()) + " is not " + what,
                    meant == null ? "expected " + Wording.series(allowed, "or") : Spelling.hint(entry.name(), allowed));
            if (meant != null) {
                entries.putIfAbsent(meant, entry);
            } else if (rule.severity() == Severity.ERROR
                    && (entry.value().isNull() || entry.value().get("type") != null)) {
                findings.noteStrayKey(entry.name());
            }
        }
        return entries;
    }

    static @Nullable Node value(Map<String, MapNode.Entry> entries, String key) {
        MapNode.Entry entry = entries.get(key);
        return entry == null ? null : entry.value();
    }

    /** Reports a value of the wrong type; a null has no text of its own, so its key is blamed. */
    public static void wrongType(MapNode.Entry entry, String expected, Rule rule, HeatFindings findings) {
        Node value = entry.value();
        findings.add(
                rule,
                value.isNull() ? entry.key().span() : value.span(),
                Wording.quote(entry.name()) + " must be " + expected + ", but is "
                        + ("".equals(value.string()) ? "empty" : value.describe()));
    }

    /** The text of a string, which to Heat includes a date. */
    public static @Nullable String string(@Nullable Node node) {
        return node instanceof ScalarNode scalar && scalar.toValue() instanceof Timestamp
                ? scalar.text()
                : node == null ? null : node.string();
    }
}
