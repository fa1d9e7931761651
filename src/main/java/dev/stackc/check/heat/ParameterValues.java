package dev.stackc.check.heat;

import dev.stackc.document.JsonReader;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.heat.rule.HeatParameter;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what is given for a parameter into what {@code get_param} returns. */
final class ParameterValues {
    private ParameterValues() {}

    /**
     * Checks a default, or a value from an environment or a deployment.
     *
     * @param used whether the stack takes this value; Heat applies custom constraints to no other
     */
    static Term check(Parameter parameter, Node node, boolean used, Findings findings) {
        String subject = (node.equals(parameter.standard()) ? "the default of " : "the value of ")
                + Wording.quote(parameter.name().text());
        Term given = Term.data(node);
        Term value = convert(parameter.shape(), given);
        if (value == null) {
            String expected = switch (parameter.shape()) {
                case LIST -> "a list, or a string with commas";
                case MAP -> "valid JSON";
                default -> parameter.shape().phrase();
            };
            findings.add(HeatParameter.RULE, node.span(), subject + " must be " + expected);
            return Term.unknown(node.span());
        }
        for (Constraint constraint : parameter.constraints()) {
            String problem = problem(constraint, parameter.shape(), given, value);
            if (problem != null && (used || !(constraint instanceof Constraint.Named))) {
                findings.add(HeatParameter.RULE, node.span(), subject + " " + problem);
                return Term.unknown(node.span());
            }
        }
        return value;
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
    static @Nullable Term convert(Shape shape, Term given) {
        if (shape == Shape.ANY) {
            return Term.unknown(given.span());
        }
        if (given instanceof Term.Unknown) {
            return Parameter.unset(shape, given.span());
        }
        if (shape == Shape.STRING) {
            return asString(given);
        }
        if (given.mayBe(Shape.STRING) && given.known() == null) {
            return Parameter.unset(shape, given.span());
        }
        if (shape == Shape.LIST) {
            return asList(given);
        }
        if (shape == Shape.MAP) {
            String text = given.text();
            return text == null || text.isEmpty() ? given : parseJson(text, given.span());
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
        Value whole = Json.value(given);
        return whole == null
                ? new Term.Unknown(given.span(), Shape.STRING)
                : Term.of(Str.of(whole.str()), given.span());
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

    private static @Nullable Term parseJson(String text, Span span) {
        try {
            Value value =
                    JsonReader.readAsPython(SourceFile.of("JSON", text)).root().toValue();
            return Term.data(Nodes.of(value, span));
        } catch (Fault notJson) {
            return null;
        }
    }
}
