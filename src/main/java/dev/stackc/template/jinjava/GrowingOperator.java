package dev.stackc.template.jinjava;

import dev.stackc.python.Conversions;
import dev.stackc.value.Arithmetic;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import jinjava.de.odysseus.el.misc.NumberOperations;
import jinjava.de.odysseus.el.tree.Bindings;
import jinjava.de.odysseus.el.tree.impl.ast.AstBinary;
import jinjava.de.odysseus.el.tree.impl.ast.AstNode;
import jinjava.javax.el.ELContext;
import org.jspecify.annotations.Nullable;

/** {@code *} and {@code **}, exact and inside our limits, where Jinjava's own silently overflow a long. */
record GrowingOperator(String symbol, JavaValues values) implements AstBinary.Operator {
    @Override
    public @Nullable Object eval(Bindings bindings, ELContext context, AstNode left, AstNode right) {
        Value a = values.toValue(left.eval(bindings, context));
        Value b = values.toValue(right.eval(bindings, context));
        // In Jinjava's dialect a string of digits multiplies as a number.
        if (symbol.equals("*") && (isNumberText(a) || isNumberText(b))) {
            return NumberOperations.mul(bindings, values.toJava(a), values.toJava(b));
        }
        return values.toJava(Arithmetic.apply(symbol, a, b));
    }

    private static boolean isNumberText(Value value) {
        return value instanceof Str && Conversions.toReal(value) != null;
    }
}
