package dev.stackc.template.terraform.syntax;

import dev.stackc.source.Span;
import dev.stackc.template.terraform.data.Hcl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. */
public sealed interface HclExpr {
    Span span();

    /** A number, a bool, {@code null} or a bare key. */
    record Constant(Span span, Hcl value) implements HclExpr {}

    /** A variable of the render or of an enclosing {@code for}. */
    record Reference(Span span, String name) implements HclExpr {}

    /** A quoted string, a heredoc or a whole file. Where it is one interpolation alone, the value keeps its type. */
    record Interpolated(Span span, List<HclPart> parts) implements HclExpr {}

    /** {@code [a, b]}. */
    record TupleOf(Span span, List<HclExpr> items) implements HclExpr {}

    /** <code>{a = 1}</code>. */
    record ObjectOf(Span span, List<Pair> pairs) implements HclExpr {}

    /** A key and its value. */
    record Pair(HclExpr key, HclExpr value) {}

    /** {@code !a} or {@code -a}. */
    record Unary(Span span, boolean logical, HclExpr operand) implements HclExpr {}

    /** Two operands and an operator. */
    record Binary(Span span, String operator, HclExpr left, HclExpr right) implements HclExpr {}

    /** {@code a ? b : c}. */
    record Conditional(Span span, HclExpr condition, HclExpr whenTrue, HclExpr whenFalse) implements HclExpr {}

    /** A call; {@code spread} is the {@code ...} after the last argument. */
    record FunctionCall(Span span, String name, List<HclExpr> arguments, boolean spread) implements HclExpr {}

    /** {@code a.b}. */
    record Attribute(Span span, HclExpr source, String name) implements HclExpr {}

    /** {@code a[b]}. */
    record Index(Span span, HclExpr source, HclExpr key) implements HclExpr {}

    /** {@code a[*].b}: {@code each} is applied to every item, which it knows as the variable {@link #ITEM}. */
    record Splat(Span span, HclExpr source, HclExpr each) implements HclExpr {
        public static final String ITEM = "*";
    }

    /** {@code for k, v in collection}. */
    record Iteration(@Nullable String keyName, String valueName, HclExpr collection) {}

    /** A {@code for} expression. It makes an object if it has a key; {@code grouped} is the {@code ...}. */
    record Comprehension(
            Span span,
            Iteration iteration,
            @Nullable HclExpr key,
            HclExpr value,
            boolean grouped,
            @Nullable HclExpr condition)
            implements HclExpr {}
}
