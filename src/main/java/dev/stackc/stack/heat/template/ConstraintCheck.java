package dev.stackc.stack.heat.template;

import dev.stackc.python.regex.PythonRegex;
import dev.stackc.source.Fault;
import dev.stackc.source.Wording;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.catalog.Constraint;
import dev.stackc.stack.heat.catalog.HeatScalars;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Judges a value by a constraint. What is not known passes. */
public final class ConstraintCheck {
    private ConstraintCheck() {}

    /** The rest of a sentence about the value, such as "must be at least 1, but is 0"; null where all is well. */
    public static @Nullable String problem(Constraint constraint, Term term, Shape shape) {
        Value value = term.known();
        if (constraint instanceof Constraint.Length length) {
            int size = size(term);
            return size < 0 || length.bounds().hold(size)
                    ? null
                    : "must have a length of " + length.bounds().phrase().replace("from ", "") + ", but has " + size;
        }
        if (constraint instanceof Constraint.OneOf oneOf) {
            return oneOf(oneOf.allowed(), term, shape);
        }
        if (value == null) {
            return null;
        }
        String demand = demand(constraint, value);
        return demand == null ? null : "must " + demand + ", but is " + show(value);
    }

    private static @Nullable String demand(Constraint constraint, Value value) {
        if (constraint instanceof Constraint.Between range && value instanceof Numeric number) {
            return range.bounds().hold(number.toDouble())
                    ? null
                    : "be " + range.bounds().phrase();
        }
        if (constraint instanceof Constraint.Modulo modulo && value instanceof Numeric number) {
            boolean holds = (number.toDouble() - modulo.offset()) % modulo.step() == 0;
            return holds ? null : "be " + modulo.offset() + " more than a multiple of " + modulo.step();
        }
        if (constraint instanceof Constraint.Matching matching) {
            return matches(matching.pattern(), value.str()) ? null : "match " + matching.pattern();
        }
        String format = constraint instanceof Constraint.Named named
                ? CustomConstraints.unmet(named.name(), value.str())
                : null;
        return format == null ? null : "be " + format;
    }

    private static int size(Term term) {
        if (term instanceof Term.Items || term instanceof Term.Fields) {
            // An unknown item may be an "if" that leaves nothing.
            for (Term item : term.items()) {
                if (item instanceof Term.Unknown unknown && unknown.shape() == Shape.ANY) {
                    return -1;
                }
            }
            return term.items().size() + term.fields().size();
        }
        return term.known() instanceof Str text ? text.length() : -1;
    }

    private static @Nullable String oneOf(List<Value> allowed, Term term, Shape shape) {
        Set<Value> comparable = new HashSet<>();
        for (Value each : allowed) {
            comparable.add(comparable(each, shape));
        }
        for (Term item : term instanceof Term.Items ? term.items() : List.of(term)) {
            Value value = item.whole();
            if (value != null && !comparable.contains(comparable(value, shape))) {
                List<String> names = new ArrayList<>();
                for (Value each : allowed) {
                    names.add(each.str());
                }
                return (term instanceof Term.Items ? "may hold only " : "must be ") + Wording.series(names, "or")
                        + ", not " + show(value);
            }
        }
        return null;
    }

    /** A value in the type in which Heat compares it with the allowed ones; null where it has no such form. */
    static @Nullable Value comparable(Value value, Shape shape) {
        return switch (shape) {
            case INTEGER, NUMBER -> HeatScalars.number(value);
            case BOOLEAN -> HeatScalars.parameterBoolean(value);
            default -> Str.of(value.str());
        };
    }

    /** Why Python refuses a pattern; null where it does not. */
    static @Nullable String patternProblem(String pattern) {
        try {
            PythonRegex.compile(pattern, false, false);
            return null;
        } catch (Fault fault) {
            String message = fault.diagnostic().message();
            return message.contains("not supported") ? null : message;
        }
    }

    private static boolean matches(String pattern, String text) {
        PythonRegex regex;
        try {
            regex = PythonRegex.compile(pattern, false, false);
        } catch (Fault beyondJava) {
            return true;
        }
        return regex.matchesWhole(text);
    }

    private static String show(Value value) {
        return value instanceof Str ? Wording.quote(value.str()) : value.str();
    }
}
