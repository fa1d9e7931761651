package dev.stackc.filter.python;

import dev.stackc.source.Span;
import dev.stackc.value.Arithmetic;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;

/** The binary arithmetic operators as templates see them. */
public final class Operators {
    private Operators() {}

    /** One of {@code + - * / // % **}. Joined strings keep their source maps. */
    public static Value apply(String operator, Value left, Value right, Span site) {
        if (operator.equals("+") && left instanceof Str head && right instanceof Str tail) {
            return Str.concat(List.of(head, tail), site);
        }
        return Arithmetic.apply(operator, left, right);
    }
}
