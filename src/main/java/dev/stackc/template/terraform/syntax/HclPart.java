package dev.stackc.template.terraform.syntax;

import dev.stackc.source.Branch;
import dev.stackc.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a template. */
public sealed interface HclPart {
    Span span();

    /** Text; it is verbatim where no escape made it differ from its span. */
    record Literal(Span span, String text, boolean verbatim) implements HclPart {}

    /** An interpolation. */
    record Print(Span span, HclExpr expression) implements HclPart {}

    /** An {@code if} directive. */
    record Choice(
            Span span,
            HclExpr condition,
            Body then,
            @Nullable Body otherwise) implements HclPart {}

    /** A {@code for} directive. */
    record Repeat(Span span, HclExpr.Iteration iteration, Body body) implements HclPart {}

    /** What stands between two directives. */
    record Body(Branch branch, List<HclPart> parts) {}
}
