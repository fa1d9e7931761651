package dev.stackc.value;

import dev.stackc.source.Fault;

/** Python's {@code ==}, {@code <} and {@code in}. Each fails on an undefined operand. */
public final class Comparison {
    private Comparison() {}

    public static boolean equal(Value left, Value right) {
        return Undefined.require(left).equals(Undefined.require(right));
    }

    /** One of {@code == != < <= > >= in} and {@code not in}. */
    public static boolean holds(String operator, Value left, Value right) {
        return switch (operator) {
            case "==" -> equal(left, right);
            case "!=" -> !equal(left, right);
            case "in" -> contains(right, left);
            case "not in" -> !contains(right, left);
            default -> ordered(operator, left, right);
        };
    }

    private static boolean ordered(String operator, Value left, Value right) {
        if (left instanceof Numeric a && right instanceof Numeric b && (a.isNaN() || b.isNaN())) {
            return false;
        }
        int order = compare(left, right);
        return order == 0 ? operator.endsWith("=") : (order < 0) == operator.startsWith("<");
    }

    /** The order for sorting, or a fault where Python has none. */
    public static int compare(Value left, Value right) {
        if (left instanceof Numeric a && right instanceof Numeric b) {
            return a.compareWith(b);
        }
        if (left instanceof Str a && right instanceof Str b) {
            return compareText(a.text(), b.text());
        }
        if (left instanceof Sequence a
                && right instanceof Sequence b
                && a.typeName().equals(b.typeName())) {
            for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
                if (!equal(a.get(i), b.get(i))) {
                    return compare(a.get(i), b.get(i));
                }
            }
            return Integer.compare(a.size(), b.size());
        }
        Integer order = left instanceof HostObject object ? object.order(right) : null;
        if (order == null) {
            throw Fault.evaluation("cannot order " + left.describe() + " and " + right.describe());
        }
        return order;
    }

    /** By code point, where {@link String#compareTo} goes by UTF-16 unit. */
    public static int compareText(String left, String right) {
        for (int i = 0; i < Math.min(left.length(), right.length()); i++) {
            if (left.charAt(i) != right.charAt(i)) {
                return Integer.compare(left.codePointAt(i), right.codePointAt(i));
            }
        }
        return Integer.compare(left.length(), right.length());
    }

    public static boolean contains(Value container, Value item) {
        if (container instanceof Str text) {
            if (item instanceof Str part) {
                return TextSearch.first(text.text(), part.text(), 0) >= 0;
            }
            throw Fault.evaluation("only a string can be \"in\" a string, not " + item.describe());
        }
        if (container instanceof Dict dict) {
            return dict.containsKey(item);
        }
        if (!(container instanceof Sequence
                || (container instanceof HostObject object && (object.isIterable() || object instanceof Nothing)))) {
            throw Fault.evaluation("nothing can be \"in\" " + container.describe());
        }
        for (Value candidate : container.iterate()) {
            if (equal(candidate, item)) {
                return true;
            }
        }
        return false;
    }
}
