package dev.stackc.template.jinja;

import dev.stackc.python.Conversions;
import dev.stackc.value.Arguments;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.Range;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Set;

/** The evaluation steps that work on a large value counts for, so that the limit on steps bounds time. */
final class Costs {
    /** The filters, tests and methods whose work does not grow with their input. */
    private static final Set<String> CONSTANT = Set.of(
            "default",
            "d",
            "length",
            "count",
            "first",
            "last",
            "mandatory",
            "ternary",
            "defined",
            "undefined",
            "none",
            "string",
            "mapping",
            "sequence",
            "iterable",
            "number",
            "type_debug");

    private static final Set<String> CONSTANT_METHODS =
            Set.of("append", "extend", "get", "pop", "setdefault", "update", "insert", "startswith", "endswith");

    private Costs() {}

    static boolean isConstant(String filter) {
        return CONSTANT.contains(filter);
    }

    static boolean isConstantMethod(String method) {
        return CONSTANT_METHODS.contains(method);
    }

    /** How many walks over its input a filter counts for. */
    static int passes(String filter) {
        return switch (filter) {
            case "sort", "dictsort", "groupby", "unique", "title", "wordwrap" -> 8;
            default -> 1;
        };
    }

    /** For finding a character by its number, which takes a walk where some are surrogate pairs. */
    static long ofIndexing(Value value) {
        return value instanceof Str string && string.length() != string.text().length() ? 2 * ofWalk(value) : 0;
    }

    /** For copying it in one block. */
    static long ofCopy(Value value) {
        if (value instanceof Str string) {
            return string.text().length() / 1024;
        }
        if (value instanceof Int number) {
            return number.toBigInteger().bitLength() / 32;
        }
        if (value instanceof Dict dict) {
            return dict.size() / 2;
        }
        return value instanceof Sequence items && !(value instanceof Range) ? items.size() / 128 : 0;
    }

    /** For visiting each of its characters or items. */
    static long ofWalk(Value value) {
        if (value instanceof Str string) {
            return string.text().length() / 8;
        }
        if (value instanceof Int number) {
            return number.toBigInteger().bitLength() / 2;
        }
        return Math.max(0, Conversions.length(value)) / 2;
    }

    static long ofWalk(Arguments arguments) {
        long cost = 0;
        List<Value> values = arguments.values();
        for (int i = 0, count = values.size(); i < count; i++) {
            cost += ofWalk(values.get(i));
        }
        return cost;
    }
}
