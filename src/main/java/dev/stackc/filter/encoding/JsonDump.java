package dev.stackc.filter.encoding;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Bool;
import dev.stackc.value.Comparison;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Omit;
import dev.stackc.value.Range;
import dev.stackc.value.Real;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Timestamp;
import dev.stackc.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Python's {@code json.dumps}. */
public final class JsonDump {
    /** Whose encoder it is. Ansible's turns keys into strings before it sorts them, and knows dates and ranges. */
    public enum Dialect {
        ANSIBLE,
        PYTHON
    }

    /** The options of {@code json.dumps}; a null indent puts everything on one line. */
    public record Layout(
            @Nullable String indent,
            String itemSeparator,
            String keySeparator,
            boolean sortKeys,
            boolean asciiOnly,
            boolean allowNan) {}

    private final Dialect dialect;
    private final Layout layout;
    private final List<Diagnostic> caveats;
    private final StringBuilder out = new StringBuilder();

    private JsonDump(Dialect dialect, Layout layout, List<Diagnostic> caveats) {
        this.dialect = dialect;
        this.layout = layout;
        this.caveats = caveats;
    }

    /** The text. The warnings that the written values carry are added to {@code caveats}. */
    public static String write(Value value, Dialect dialect, Layout layout, List<Diagnostic> caveats) {
        JsonDump dump = new JsonDump(dialect, layout, caveats);
        dump.value(value, 0);
        return dump.out.toString();
    }

    private void value(Value value, int depth) {
        Limit.NESTING.check(depth);
        Limit.STRING.check(out.length());
        Diagnostic caveat = value.origin().caveat();
        if (caveat != null) {
            caveats.add(caveat);
        }
        if (value instanceof Str string) {
            string(string.text());
        } else if (value instanceof Dict dict) {
            object(dict, depth);
        } else if (value instanceof Timestamp time && dialect == Dialect.ANSIBLE) {
            string(time.iso("T"));
        } else if ((value instanceof Sequence && (dialect == Dialect.ANSIBLE || !(value instanceof Range)))
                || (value instanceof HostObject object && object.isIterable())) {
            array(value.iterate(), depth);
        } else {
            out.append(literal(value, "written as JSON"));
        }
    }

    private String literal(Value value, String use) {
        if (value instanceof None) {
            return "null";
        }
        if (value instanceof Bool) {
            return value.truthy() ? "true" : "false";
        }
        if (value instanceof Real real && !Double.isFinite(real.toDouble())) {
            if (!layout.allowNan()) {
                throw Fault.evaluation("JSON has no " + real.repr() + ", and allow_nan is off");
            }
            return Double.isNaN(real.toDouble()) ? "NaN" : real.toDouble() > 0 ? "Infinity" : "-Infinity";
        }
        if (value instanceof Numeric) {
            return value.repr();
        }
        throw Fault.evaluation((value instanceof Omit ? "omit" : value.describe()) + " cannot be " + use);
    }

    private void array(List<Value> items, int depth) {
        out.append('[');
        for (int i = 0; i < items.size(); i++) {
            newLine(i == 0 ? "" : layout.itemSeparator(), depth + 1);
            value(items.get(i), depth + 1);
        }
        close(items.isEmpty(), ']', depth);
    }

    private void object(Dict dict, int depth) {
        Map<Value, Value> entries = layout.sortKeys() ? new TreeMap<>(Comparison::compare) : new LinkedHashMap<>();
        for (Map.Entry<Value, Value> entry : dict.entries()) {
            entries.put(dialect == Dialect.ANSIBLE ? key(entry.getKey()) : entry.getKey(), entry.getValue());
        }
        out.append('{');
        String separator = "";
        for (Map.Entry<Value, Value> entry : entries.entrySet()) {
            newLine(separator, depth + 1);
            string(key(entry.getKey()).text());
            out.append(layout.keySeparator());
            value(entry.getValue(), depth + 1);
            separator = layout.itemSeparator();
        }
        close(entries.isEmpty(), '}', depth);
    }

    private Str key(Value key) {
        return key instanceof Str string ? string : Str.of(literal(key, "a key in JSON"));
    }

    private void close(boolean empty, char bracket, int depth) {
        if (!empty) {
            newLine("", depth);
        }
        out.append(bracket);
    }

    private void newLine(String separator, int depth) {
        out.append(separator);
        String indent = layout.indent();
        if (indent != null) {
            Limit.STRING.check(out.length() + (long) indent.length() * depth);
            out.append('\n').append(indent.repeat(depth));
        }
    }

    private void string(String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int named = "\"\\\b\f\n\r\t".indexOf(c);
            if (named >= 0) {
                out.append('\\').append("\"\\bfnrt".charAt(named));
            } else if (c < ' ' || (c > '~' && layout.asciiOnly())) {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }
}
