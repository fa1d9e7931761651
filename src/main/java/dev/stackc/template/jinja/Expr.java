package dev.stackc.template.jinja;

import dev.stackc.source.Span;
import dev.stackc.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression of the immutable tree. */
sealed interface Expr {
    Span span();

    record Literal(Span span, Value value) implements Expr {}

    record Name(Span span, String name, Bindings scope) implements Expr {}

    record ListOf(Span span, List<Expr> items) implements Expr {}

    record TupleOf(Span span, List<Expr> items) implements Expr {}

    record DictOf(Span span, List<Expr> keys, List<Expr> values) implements Expr {}

    record Attribute(Span span, Expr owner, String name) implements Expr {}

    record Item(Span span, Expr owner, Expr key) implements Expr {}

    /** A bound that was left out is the literal {@code None}. */
    record Slice(Span span, Expr owner, Expr start, Expr stop, Expr step) implements Expr {}

    record Call(Span span, Expr callee, List<Argument> arguments) implements Expr {}

    record Filter(Span span, Expr input, Applied filter) implements Expr {}

    record Test(Span span, Expr input, Applied test) implements Expr {}

    /** {@code not}, {@code -} or {@code +}. */
    record Unary(Span span, String operator, Expr operand) implements Expr {}

    /** Arithmetic, {@code and} or {@code or}. */
    record Binary(Span span, String operator, Expr left, Expr right) implements Expr {}

    /** Operands joined with {@code ~}. */
    record Concat(Span span, List<Expr> parts) implements Expr {}

    /** A chain such as {@code a < b <= c}: one operand more than operators. */
    record Compare(Span span, List<Expr> operands, List<String> operators) implements Expr {}

    record Conditional(
            Span span, Expr condition, Expr then, @Nullable Expr otherwise) implements Expr {}

    /** An argument of a call. Its name is empty where it is positional, and {@code *} or {@code **} for a spread. */
    record Argument(String name, Expr value) {}

    /** A filter or test with its arguments. */
    record Applied(Span span, String name, boolean isTest, List<Argument> arguments) {}
}
