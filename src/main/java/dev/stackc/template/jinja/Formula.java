package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.template.RenderContext;
import dev.stackc.value.Dict;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Map;

/**
 * An expression without delimiters, some of whose values may be {@link Undecidable}. Its truth is still given where they
 * do not matter: {@code unknown or true} holds. Immutable.
 */
public final class Formula {
    private final JinjaEngine engine;
    private final Expr expression;

    /** Throws a fault where the text is no expression. */
    public Formula(JinjaEngine engine, Span text) {
        this.engine = engine;
        this.expression = Parser.expression(text, false);
    }

    /** It may be undefined. */
    public Value value(RenderContext context) {
        return new Render(engine, context).evaluator.evaluate(expression, frame());
    }

    /** A name among the definitions stands for its formula. Throws {@link Undecidable} where the answer is open. */
    public boolean holds(RenderContext context, Map<String, Formula> definitions) {
        return new Decision(new Render(engine, context), frame(), definitions).holds(expression);
    }

    private static Frame frame() {
        return new Frame(null, new Frame.Unit(Syntax.DEFAULT, true));
    }

    private record Decision(Render render, Frame frame, Map<String, Formula> definitions) {
        boolean holds(Expr condition) {
            if (condition instanceof Expr.Unary unary && unary.operator().equals("not")) {
                return !holds(unary.operand());
            }
            if (condition instanceof Expr.Binary binary && List.of("and", "or").contains(binary.operator())) {
                return connective(binary, binary.operator().equals("or"));
            }
            if (condition instanceof Expr.Conditional choice && choice.otherwise() != null) {
                return holds(holds(choice.condition()) ? choice.then() : choice.otherwise());
            }
            Formula defined = condition instanceof Expr.Name name ? definitions.get(name.name()) : null;
            return defined == null ? simple(condition) : definition(defined);
        }

        private boolean connective(Expr.Binary binary, boolean decisive) {
            try {
                if (holds(binary.left()) == decisive) {
                    return decisive;
                }
            } catch (Undecidable open) {
                if (gives(binary.right(), decisive)) {
                    return decisive;
                }
                throw open;
            }
            return holds(binary.right());
        }

        /** The open left side may be what guards the right, so a failure there decides nothing. */
        private boolean gives(Expr right, boolean wanted) {
            try {
                return holds(right) == wanted;
            } catch (Undecidable open) {
                return false;
            } catch (Fault fault) {
                Undefined unused = Undefined.deferring(fault);
                return false;
            }
        }

        private boolean definition(Formula defined) {
            render.budget().enter();
            try {
                render.budget().spend(1);
                return holds(defined.expression);
            } finally {
                render.budget().leave();
            }
        }

        private boolean simple(Expr condition) {
            try {
                return render.evaluator.condition(condition, frame);
            } catch (Undecidable open) {
                String test =
                        condition instanceof Expr.Test tested ? tested.test().name() : "";
                Expr subject = condition instanceof Expr.Test tested ? tested.input() : condition;
                Undecidable.Certainty known = isItself(subject) ? open.certainty() : Undecidable.Certainty.NOTHING;
                if (known != Undecidable.Certainty.NOTHING && (test.equals("defined") || test.equals("undefined"))) {
                    return test.equals("defined");
                }
                if (known == Undecidable.Certainty.TRUTHY && (test.isEmpty() || test.equals("none"))) {
                    return test.isEmpty();
                }
                throw open;
            }
        }

        /** Whether the unknown that a subject met is its own value, and not one on the way to it. */
        private boolean isItself(Expr subject) {
            try {
                if (subject instanceof Expr.Attribute attribute) {
                    return render.evaluator.evaluate(attribute.owner(), frame) instanceof Dict;
                }
                return subject instanceof Expr.Item item
                        && item.key() instanceof Expr.Literal
                        && render.evaluator.evaluate(item.owner(), frame) instanceof Dict;
            } catch (Undecidable onTheWay) {
                return false;
            }
        }
    }
}
