package dev.stackc.python;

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
            return Markup.concat(List.of(head, tail), site);
        }
        if (operator.equals("%") && left instanceof Str format) {
            return PercentFormat.format(format, right);
        }
        return Arithmetic.apply(operator, left, right);
    }
}
