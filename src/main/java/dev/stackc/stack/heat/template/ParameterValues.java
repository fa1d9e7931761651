package dev.stackc.stack.heat.template;

import dev.stackc.document.JsonReader;
import dev.stackc.document.Nodes;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Wording;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.catalog.Constraint;
import dev.stackc.stack.heat.rule.HeatParameter;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what is given for a parameter into what {@code get_param} returns. */
public final class ParameterValues {
    private ParameterValues() {}

    /**
     * Checks a default, or a value from an environment or a deployment.
     *
     * @param role "default" or "value"
     * @param used whether the stack takes this value; Heat applies custom constraints to no other
     */
    public static Term check(Parameter parameter, Term given, String role, boolean used, HeatFindings findings) {
        Term value = convert(parameter.shape(), given);
        String problem = value != null
                ? null
                : "must be "
                        + switch (parameter.shape()) {
                            case LIST -> "a list, or a string with commas";
                            case MAP -> "valid JSON";
                            default -> parameter.shape().phrase();
                        };
        for (Constraint constraint : parameter.constraints()) {
            if (value != null && problem == null && (used || !(constraint instanceof Constraint.Named))) {
                problem = problem(constraint, parameter.shape(), given, value);
            }
        }
        if (value != null && problem == null) {
            return value;
        }
        String subject = "the " + role + " of " + Wording.quote(parameter.name().text());
        if (parameter.hidden()) {
            findings.add(
                    HeatParameter.RULE,
                    parameter.name().span(),
                    subject + " breaks its type or a constraint",
                    "the parameter is hidden, so its value is not shown");
        } else {
            findings.add(HeatParameter.RULE, given.span(), subject + " " + problem);
        }
        return Term.unjudged(given);
    }

    /** Heat applies a string's constraints before it makes a string of the value. */
    private static @Nullable String problem(Constraint constraint, Shape shape, Term given, Term value) {
        if (shape != Shape.STRING || given.mayBe(Shape.STRING)) {
            return ConstraintCheck.problem(constraint, value, shape);
        }
        if (constraint instanceof Constraint.Matching
                || (constraint instanceof Constraint.Length && given instanceof Term.Scalar)) {
            return "must be a string to meet its constraints, but is " + given.describe();
        }
        return ConstraintCheck.problem(constraint, constraint instanceof Constraint.Length ? given : value, shape);
    }

    /** Null where the value does not fit the parameter's type. */
    public static @Nullable Term convert(Shape shape, Term given) {
        if (shape == Shape.ANY) {
            return Term.unjudged(given);
        }
        if (given instanceof Term.Unknown) {
            return Parameter.unjudged(shape, given);
        }
        if (shape == Shape.STRING) {
            return asString(given);
        }
        if (given.mayBe(Shape.STRING) && given.known() == null) {
            return Parameter.unjudged(shape, given);
        }
        if (shape == Shape.LIST) {
            return asList(given);
        }
        if (shape == Shape.MAP) {
            String text = given.text();
            return text == null || text.isEmpty() ? given : parseJson(text, given);
        }
        if (!(given instanceof Term.Scalar scalar)) {
            return null;
        }
        Value value = ConstraintCheck.comparable(scalar.value(), shape);
        return value == null ? null : scalar.with(value);
    }

    private static Term asString(Term given) {
        if (given.mayBe(Shape.STRING)) {
            return given;
        }
        if (given instanceof Term.Scalar scalar) {
            return scalar.with(Str.of(scalar.value().str()));
        }
        Value whole = given.isSensitive() ? null : given.whole();
        return whole == null ? Term.unjudged(given, Shape.STRING) : Term.of(whole.str(), given.span());
    }

    private static @Nullable Term asList(Term given) {
        List<Term> items = new ArrayList<>();
        String text = given.text();
        if (text != null && !text.isEmpty() && given instanceof Term.Scalar scalar) {
            Limit.ITEMS.check(text.length() / 2);
            for (String item : text.split(",", -1)) {
                items.add(scalar.with(Str.of(item)));
            }
        }
        for (Term item : given.items()) {
            items.add(asString(item));
        }
        return text != null || given instanceof Term.Items ? new Term.Items(given.span(), items) : null;
    }

    private static @Nullable Term parseJson(String text, Term given) {
        try {
            Value value =
                    JsonReader.readAsPython(SourceFile.of("JSON", text)).root().toValue();
            Term parsed = Term.data(Nodes.of(value, given.span()));
            return given.isSensitive() ? parsed.hiddenAt(given.span()) : parsed;
        } catch (Fault notJson) {
            return null;
        }
    }
}
