package dev.stackc.stack.heat;

import dev.stackc.document.Node;
import dev.stackc.source.Span;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.rule.HeatFunction;
import dev.stackc.stack.heat.template.Version;
import java.util.List;

/**
 * A use of an intrinsic function.
 *
 * @param written the arguments as they stand in the template
 * @param arguments their value
 */
record FunctionCall(String name, Span span, Node written, Term arguments, Position site, Version version) {

    /** Reports arguments that Heat refuses as soon as it parses the template. */
    Term malformed(String form) {
        return refuse(Position.Reach.PARSED, span, "takes " + form);
    }

    /** Reports a fault that Heat meets when it works the value out. */
    Term fail(Term culprit, String problem) {
        return refuse(Position.Reach.RESOLVED, culprit.span(), problem);
    }

    Term refuse(Position.Reach needed, Span place, String problem) {
        site.report(needed, HeatFunction.RULE, place, name + " " + problem, null);
        return unknown(Shape.ANY);
    }

    /** Whether an argument may have the right shape; if not, that is reported. */
    boolean expect(Term argument, Shape shape, String role) {
        if (!argument.mayBe(shape)) {
            fail(argument, "needs " + shape.phrase() + " as " + role + ", but this is " + argument.describe());
        }
        return argument.mayBe(shape);
    }

    Term unknown(Shape shape) {
        return new Term.Unknown(span, shape, name, List.of(arguments));
    }

    /** The resource that holds the call; empty in an output or a condition. */
    String address() {
        HeatResource owner = site.owner();
        return owner == null ? "" : owner.address();
    }
}
