package dev.stackc.template.jinja;

import dev.stackc.source.Branch;
import dev.stackc.source.Span;
import dev.stackc.value.Str;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A statement of the immutable tree. */
sealed interface Stmt {
    /** The text, or the opening tag. */
    Span span();

    record Text(Span span, Str text, boolean verbatim) implements Stmt {}

    record Print(Span span, Expr value) implements Stmt {}

    record If(Span span, List<Arm> arms) implements Stmt {}

    /** Where {@code usesLoop} is false Jinja makes no {@code loop}, so an included file cannot see it. */
    record For(
            Span span,
            Expr target,
            Expr items,
            @Nullable Expr filter,
            boolean recursive,
            boolean usesLoop,
            Arm body,
            @Nullable Arm otherwise)
            implements Stmt {}

    record Assign(Span span, Expr target, Expr value) implements Stmt {}

    /** A set block, or a filter block where there is no target. */
    record Capture(Span span, @Nullable Expr target, List<Expr.Applied> filters, List<Stmt> body) implements Stmt {}

    record With(Span span, List<Assign> assignments, List<Stmt> body) implements Stmt {}

    /** {@code specials} holds those of {@code caller}, {@code varargs} and {@code kwargs} that the body names. */
    record Macro(Span span, String name, List<Parameter> parameters, Set<String> specials, List<Stmt> body)
            implements Stmt {}

    record CallBlock(Span span, Expr.Call call, Macro caller) implements Stmt {}

    record Include(Span span, Expr template, boolean ignoreMissing, boolean withContext) implements Stmt {}

    /** {@code import ... as module}, or {@code from ... import names} where there is no module name. */
    record Import(Span span, Expr template, @Nullable String module, List<Alias> names, boolean withContext)
            implements Stmt {}

    record Extends(Span span, Expr template) implements Stmt {}

    record Block(Span span, String name, boolean scoped, boolean required, List<Stmt> body) implements Stmt {}

    record Autoescape(Span span, Expr enabled, List<Stmt> body) implements Stmt {}

    /** A body that may not run. The condition is null for {@code else} and for loops. */
    record Arm(@Nullable Expr condition, Branch branch, List<Stmt> body) {}

    record Parameter(String name, @Nullable Expr fallback) {}

    record Alias(Span span, String name, String as) {}
}
