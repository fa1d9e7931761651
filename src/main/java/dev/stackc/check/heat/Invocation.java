package dev.stackc.check.heat;

import dev.stackc.document.Node;
import dev.stackc.source.Span;
import dev.stackc.stack.heat.rule.HeatFunction;

/**
 * A use of an intrinsic function.
 *
 * @param written the arguments as they stand in the template
 * @param arguments their value
 */
record Invocation(String name, Span span, Node written, Term arguments, Site site, Version version) {

    /** Reports arguments that Heat refuses as soon as it parses the template. */
    Term malformed(String form) {
        return refuse(Site.Reach.PARSED, span, "takes " + form);
    }

    /** Reports a fault that Heat meets when it works the value out. */
    Term fail(Term culprit, String problem) {
        return refuse(Site.Reach.RESOLVED, culprit.span(), problem);
    }

    Term refuse(Site.Reach needed, Span place, String problem) {
        site.report(needed, HeatFunction.RULE, place, name + " " + problem, null);
        return Term.unknown(span);
    }

    /** Whether an argument may have the right shape; if not, that is reported. */
    boolean expect(Term argument, Shape shape, String role) {
        if (!argument.mayBe(shape)) {
            fail(argument, "needs " + shape.phrase() + " as " + role + ", but this is " + argument.describe());
        }
        return argument.mayBe(shape);
    }

    Term unknown(Shape shape) {
        return new Term.Unknown(span, shape);
    }
}
