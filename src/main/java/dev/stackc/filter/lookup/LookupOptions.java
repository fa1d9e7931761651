package dev.stackc.filter.lookup;

import dev.stackc.filter.Call;
import dev.stackc.filter.ansible.Switches;
import dev.stackc.python.Conversions;
import dev.stackc.python.Splitting;
import dev.stackc.source.Fault;
import dev.stackc.source.Spelling;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A lookup's options, read as leniently as Ansible's settings are. Keywords that it does not know are ignored. */
final class LookupOptions {
    private final String lookup;
    private final Map<String, Value> values;

    LookupOptions(Call call) {
        this.lookup = call.name();
        this.values = new HashMap<>(call.arguments().named());
    }

    /** The terms of a lookup that takes only strings. */
    static List<String> terms(Call call) {
        List<String> terms = new ArrayList<>();
        for (Value term : call.arguments().positional()) {
            if (!(term instanceof Str)) {
                throw Fault.evaluation("the " + call.name() + " lookup needs strings, not " + term.describe());
            }
            terms.add(term.str());
        }
        return terms;
    }

    /** Sets an option that was written inside a term, where an unknown one is a fault. */
    void setInline(String name, String value, List<String> known) {
        if (!known.contains(name)) {
            throw Fault.evaluation("the " + lookup + " lookup has no option \"" + name + "\"")
                    .note(Spelling.hint(name, known));
        }
        values.put(name, Str.of(value));
    }

    /**
     * Takes the {@code name=value} words of a term, whose values may be quoted.
     *
     * @return the other words
     */
    String takeInline(String term, List<String> known) {
        List<String> others = new ArrayList<>();
        for (String word : words(term)) {
            int equals = word.indexOf('=', 1);
            if (equals < 0 || word.charAt(equals - 1) == '\\') {
                others.add(word.replace("\\=", "="));
            } else {
                String value = word.substring(equals + 1).replace("\\t", "\t").replace("\\n", "\n");
                setInline(word.substring(0, equals), Splitting.unquoted(value), known);
            }
        }
        return String.join(" ", others);
    }

    private List<String> words(String term) {
        List<String> words = new ArrayList<>();
        char quote = 0;
        int start = 0;
        for (int i = 0; i <= term.length(); i++) {
            char c = i < term.length() ? term.charAt(i) : ' ';
            if ((c == '"' || c == '\'') && (quote == 0 || quote == c) && !term.startsWith("\\", i - 1)) {
                quote = quote == 0 ? c : 0;
            } else if (quote == 0 && (c == ' ' || c == '\n')) {
                words.add(term.substring(start, i));
                start = i + 1;
            }
        }
        if (quote != 0) {
            throw Fault.evaluation("a quote in the term of the " + lookup + " lookup is never closed");
        }
        words.removeIf(String::isEmpty);
        return words;
    }

    /** The option, or null where it is absent or {@code None}. */
    @Nullable
    Value optional(String name) {
        Value value = values.get(name);
        return value instanceof None ? null : value;
    }

    String string(String name, String fallback) {
        Value value = optional(name);
        if (value != null && !(value instanceof Str)) {
            throw wrong(name, "a string");
        }
        return value == null ? fallback : value.str();
    }

    boolean flag(String name, boolean fallback) {
        Value value = optional(name);
        return value == null ? fallback : Switches.isOn(value);
    }

    /** A whole number, which may be written as a string or a float. */
    long integer(String name, long fallback) {
        Value value = optional(name);
        if (value == null) {
            return fallback;
        }
        Value number = value instanceof Str digits ? Conversions.parseInt(digits.text(), 10) : value;
        if ((number == null ? Conversions.toReal(value) : number) instanceof Numeric exact
                && exact.equals(Int.of(exact.toBigInteger()))
                && exact.toBigInteger().bitLength() < 60) {
            return exact.toBigInteger().longValue();
        }
        throw wrong(name, "an integer");
    }

    Fault wrong(String name, String expected) {
        return Fault.evaluation("the option \"" + name + "\" of the " + lookup + " lookup must be " + expected);
    }
}
