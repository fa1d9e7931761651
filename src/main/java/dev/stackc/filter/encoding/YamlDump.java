package dev.stackc.filter.encoding;

import dev.stackc.document.YamlScalars;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Bool;
import dev.stackc.value.Comparison;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Omit;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Timestamp;
import dev.stackc.value.Tuple;
import dev.stackc.value.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * PyYAML's {@code dump} over libyaml, as Ansible calls it. SnakeYAML's emitter quotes, folds and ends documents
 * differently, so it cannot give these bytes.
 */
public final class YamlDump {
    private static final int LONGEST_SIMPLE_KEY = 128;

    private enum Place {
        ITEM,
        SIMPLE_KEY,
        IN_MAPPING
    }

    private final YamlLayout layout;
    private final List<Diagnostic> caveats;
    private final YamlLines out;
    private final IdentityHashMap<Value, List<Value>> children = new IdentityHashMap<>();
    private final IdentityHashMap<Value, String> anchors = new IdentityHashMap<>();
    private final Set<String> written = new HashSet<>();
    private long nodes;
    private boolean openEnded;

    private YamlDump(YamlLayout layout, List<Diagnostic> caveats) {
        this.layout = layout;
        this.caveats = caveats;
        this.out = new YamlLines(layout.width());
    }

    /** The document. The warnings that the written values carry are added to {@code caveats}. */
    public static String write(Value value, YamlLayout layout, List<Diagnostic> caveats) {
        return new YamlDump(layout, caveats).document(value).replace("\n", layout.lineBreak());
    }

    private String document(Value root) {
        survey(root, 0);
        if (layout.explicitStart() || layout.canonical()) {
            out.word("---");
        }
        if (layout.canonical()) {
            out.startLine(0);
        }
        node(root, -1, false, Place.ITEM);
        out.startLine(0);
        return out.text() + (layout.explicitEnd() || openEnded ? "...\n" : "");
    }

    /** Reads every collection, and names those that occur twice. */
    private void survey(Value value, int depth) {
        Limit.NESTING.check(depth);
        Limit.YAML_NODES.check(nodes++);
        if (!isCollection(value)) {
            return;
        }
        if (!children.containsKey(value)) {
            children.put(value, value instanceof Dict dict ? keysAndValues(dict) : value.iterate());
        } else if (isShared(value)) {
            anchors.putIfAbsent(value, String.format(Locale.ROOT, "id%03d", anchors.size() + 1));
            return;
        }
        for (Value child : childrenOf(value)) {
            survey(child, depth + 1);
        }
    }

    /** Ansible wraps a template's own literal anew at each use, so that it never looks like the same object. */
    private static boolean isShared(Value value) {
        return (value instanceof Dict dict && !dict.isLiteral())
                || (value instanceof ListValue list && !list.isLiteral());
    }

    private List<Value> childrenOf(Value collection) {
        return children.getOrDefault(collection, List.of());
    }

    private static boolean isCollection(Value value) {
        return value instanceof Dict
                || value instanceof ListValue
                || (value instanceof Tuple tuple && tuple.named("grouper") == null)
                || (value instanceof HostObject object && object.isIterable());
    }

    private List<Value> keysAndValues(Dict dict) {
        List<Map.Entry<Value, Value>> entries = dict.entries();
        if (layout.sortKeys()) {
            try {
                entries.sort((a, b) -> Comparison.compare(a.getKey(), b.getKey()));
            } catch (Fault unordered) {
                entries = dict.entries();
            }
        }
        List<Value> flat = new ArrayList<>();
        for (Map.Entry<Value, Value> entry : entries) {
            flat.add(entry.getKey());
            flat.add(entry.getValue());
        }
        return flat;
    }

    /** Writes a node whose parent has the given indent, which is -1 for the root. */
    private void node(Value value, int outer, boolean inFlow, Place place) {
        int indent = Math.max(outer, 0) + layout.indent();
        if (!isCollection(value)) {
            scalar(value, indent, inFlow, place == Place.SIMPLE_KEY);
            return;
        }
        String anchor = anchors.get(value);
        if (anchor != null) {
            boolean first = written.add(anchor);
            out.word((first ? "&" : "*") + anchor);
            if (!first) {
                return;
            }
        }
        List<Value> items = childrenOf(value);
        if (inFlow || items.isEmpty() || layout.canonical() || prefersFlow(items)) {
            flow(items, value instanceof Dict, outer);
        } else if (value instanceof Dict) {
            blockMapping(items, outer < 0 ? 0 : indent);
        } else {
            boolean flush = place != Place.ITEM && !out.onlyIndentation();
            blockSequence(items, outer < 0 ? 0 : flush ? outer : indent);
        }
    }

    private boolean prefersFlow(List<Value> items) {
        Boolean flow = layout.flow();
        return flow != null ? flow : layout.style().isEmpty() && items.stream().noneMatch(YamlDump::isCollection);
    }

    private void blockSequence(List<Value> items, int indent) {
        for (Value item : items) {
            out.blockMark("-", indent);
            node(item, indent, false, Place.ITEM);
        }
    }

    private void blockMapping(List<Value> items, int indent) {
        for (int i = 0; i < items.size(); i += 2) {
            if (isSimpleKey(items.get(i))) {
                out.startLine(indent);
                node(items.get(i), indent, false, Place.SIMPLE_KEY);
                out.attach(":");
            } else {
                out.blockMark("?", indent);
                node(items.get(i), indent, false, Place.IN_MAPPING);
                out.blockMark(":", indent);
            }
            node(items.get(i + 1), indent, false, Place.IN_MAPPING);
        }
    }

    private void flow(List<Value> items, boolean mapping, int outer) {
        int indent = Math.max(outer, 0) + layout.indent();
        if (layout.canonical()) {
            out.word(mapping ? "!!map" : "!!seq");
        }
        out.openBracket(mapping ? "{" : "[");
        for (int i = 0; i < items.size(); i += mapping ? 2 : 1) {
            out.attach(i == 0 ? "" : ",");
            wrap(indent);
            if (mapping) {
                flowKey(items.get(i), indent);
            }
            node(items.get(mapping ? i + 1 : i), indent, true, Place.ITEM);
        }
        if (layout.canonical() && !items.isEmpty()) {
            out.attach(",");
            out.startLine(Math.max(outer, 0));
        }
        out.attach(mapping ? "}" : "]");
    }

    private void flowKey(Value key, int indent) {
        if (!layout.canonical() && isSimpleKey(key)) {
            node(key, indent, true, Place.SIMPLE_KEY);
            out.attach(":");
        } else {
            out.word("?");
            node(key, indent, true, Place.IN_MAPPING);
            wrap(indent);
            out.word(":");
        }
    }

    private void wrap(int indent) {
        if (layout.canonical() || out.isFull()) {
            out.startLine(indent);
        }
    }

    private boolean isSimpleKey(Value key) {
        if (isCollection(key)) {
            return childrenOf(key).isEmpty();
        }
        String text = text(key);
        return text.getBytes(StandardCharsets.UTF_8).length <= LONGEST_SIMPLE_KEY
                && !new YamlScalar(text).isMultiline();
    }

    private void scalar(Value value, int indent, boolean inFlow, boolean asKey) {
        String text = text(value);
        Diagnostic caveat = value.origin().caveat();
        if (caveat != null) {
            caveats.add(caveat);
        }
        char wanted =
                layout.style().isEmpty() ? YamlScalar.PLAIN : layout.style().charAt(0);
        if (layout.canonical()) {
            wanted = '"';
        } else if (wanted == YamlScalar.PLAIN && value instanceof Str && readsAsAnotherType(text)) {
            wanted = '\'';
        }
        YamlScalar scalar = new YamlScalar(text);
        char style = scalar.style(wanted, inFlow, asKey);
        if (layout.canonical()) {
            out.word("!!"
                    + (value instanceof None ? "null" : value instanceof Timestamp ? "timestamp" : value.typeName()));
        } else if (style != YamlScalar.PLAIN && !(value instanceof Str)) {
            out.word("!");
        }
        if (style == '|' || style == '>') {
            scalar.writeBlock(out, style, indent, layout.indent());
            openEnded = scalar.keepsTrailingLines();
        } else {
            scalar.writeInline(out, style, indent, !asKey);
        }
    }

    private static boolean readsAsAnotherType(String text) {
        if (text.equals("=") || text.equals("<<") || !(YamlScalars.plain(text) instanceof Str)) {
            return true;
        }
        // These have the form of a date or a number without being one, and PyYAML goes by the form.
        return "0123456789+-".indexOf(text.charAt(0)) >= 0
                && Malformed.FORMS.matcher(text).matches();
    }

    private static final class Malformed {
        static final Pattern FORMS =
                Pattern.compile("[-+]?0[bx]_+|\\d{4}-\\d\\d-\\d\\d|\\d{4}-\\d\\d?-\\d\\d?(?:[Tt]|[ \\t]+)"
                        + "\\d\\d?:\\d\\d:\\d\\d(?:\\.\\d*)?(?:[ \\t]*(?:Z|[-+]\\d\\d?(?::\\d\\d)?))?");
    }

    private static String text(Value value) {
        if (value instanceof None) {
            return "null";
        }
        if (value instanceof Bool) {
            return value.truthy() ? "true" : "false";
        }
        if (value instanceof Real real) {
            String digits = real.repr();
            return !Double.isFinite(real.toDouble())
                    ? digits.replace("inf", ".inf").replace("nan", ".nan")
                    : digits.contains(".") ? digits : digits.replace("e", ".0e");
        }
        if (value instanceof Int || value instanceof Timestamp || (value instanceof Str string && !string.isMarkup())) {
            return value.str();
        }
        throw Fault.evaluation((value instanceof Omit ? "omit" : value.describe()) + " cannot be written as YAML");
    }
}
