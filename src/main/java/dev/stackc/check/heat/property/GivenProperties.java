package dev.stackc.check.heat.property;

import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.Position;
import dev.stackc.stack.heat.catalog.Constraint;
import dev.stackc.stack.heat.catalog.HeatScalars;
import dev.stackc.stack.heat.catalog.PropertySchema;
import dev.stackc.stack.heat.rule.HeatMissingProperty;
import dev.stackc.stack.heat.rule.HeatPropertyCombination;
import dev.stackc.value.Bool;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * A mapping of checked properties, with the ways in which they can depend on each other. A demand fails only where that
 * is sure, whatever the unknown values turn out to be.
 */
public record GivenProperties(Term values, PropertySchema schema, Span place, Position site) {

    /** Whether the key is there and is not an {@code if} that may leave it out. */
    boolean has(String name) {
        Term value = values.get(name);
        return value != null && !(value instanceof Term.Unknown unknown && unknown.shape() == Shape.ANY);
    }

    /** Whether the value is surely neither empty nor false. */
    boolean isSet(String name) {
        return value(name).truthy() == Truth.TRUE;
    }

    boolean isAbsent(String name) {
        return values.get(name) == null;
    }

    boolean isEmpty(String name) {
        return value(name).truthy() == Truth.FALSE;
    }

    /** Whether the value, or else the default, is one of these. */
    boolean is(String name, String... texts) {
        Value value = value(name).known();
        return value != null && !(value instanceof None) && List.of(texts).contains(value.str());
    }

    /** Whether the value is known, and is none of these. */
    boolean isNot(String name, String... texts) {
        return value(name).known() != null && !is(name, texts);
    }

    /** Not a number where it is absent or unknown, so that every comparison with it is false. */
    double number(String name) {
        Value value = value(name).known();
        Numeric number = value == null ? null : HeatScalars.number(value);
        return number == null ? Double.NaN : number.toDouble();
    }

    Term value(String name) {
        Term value = values.get(name);
        PropertySchema property = schema.children().get(name);
        String standard = property == null ? null : property.standard();
        if (value != null
                || property == null
                || standard == null
                || property.shape() == Shape.LIST
                || property.shape() == Shape.MAP) {
            return value != null ? value : Term.of(None.NONE, place);
        }
        return Term.of(property.shape() == Shape.BOOLEAN ? Bool.of(standard.equals("True")) : Str.of(standard), place);
    }

    /** The mappings that a property holds: itself, or its items. */
    List<GivenProperties> inside(String name) {
        PropertySchema property = schema.children().get(name);
        Term value = value(name);
        List<GivenProperties> inner = new ArrayList<>();
        for (Term each : value instanceof Term.Items ? value.items() : List.of(value)) {
            if (property != null && each instanceof Term.Fields) {
                inner.add(new GivenProperties(
                        each, property.children().getOrDefault(PropertySchema.ITEM, property), each.span(), site));
            }
        }
        return inner;
    }

    /** At most one of the keys may be there. */
    void exclusive(String... names) {
        List<String> present = new ArrayList<>();
        for (String name : names) {
            if (has(name)) {
                present.add(name);
            }
        }
        clash(present);
    }

    /** At most one of the keys may have a value that is not empty. */
    void exclusiveWhenSet(String first, String second) {
        clash(isSet(first) && isSet(second) ? List.of(first, second) : List.of());
    }

    private void clash(List<String> present) {
        if (present.size() > 1) {
            refuse(present.get(present.size() - 1), Wording.series(present, "and") + " exclude each other");
        }
    }

    /** At least one of the keys must be there. */
    void anyOf(String... names) {
        for (String name : names) {
            if (!isAbsent(name)) {
                return;
            }
        }
        site.report(HeatMissingProperty.RULE, place, "one of " + Wording.series(List.of(names), "or") + " is needed");
    }

    void exactlyOne(String... names) {
        anyOf(names);
        exclusive(names);
    }

    /** A key that another one, or one of its values, calls for. */
    void needs(boolean when, String cause, String needed) {
        if (when && isEmpty(needed) && !(value(needed).known() instanceof Numeric)) {
            site.report(HeatMissingProperty.RULE, keyOf(cause), describe(cause) + " needs " + Wording.quote(needed));
        }
    }

    void needsWhen(String key, String text, String needed) {
        needs(is(key, text), key, needed);
    }

    void forbids(boolean when, String cause, String forbidden) {
        if (when && isSet(forbidden) && !isAbsent(forbidden)) {
            refuse(forbidden, Wording.quote(forbidden) + " does not go with " + describe(cause));
        }
    }

    void ordered(String lower, String upper) {
        if (number(lower) > number(upper)) {
            refuse(isAbsent(lower) ? upper : lower, Wording.quote(lower) + " is greater than " + Wording.quote(upper));
        }
    }

    void refuse(String name, String message) {
        site.report(HeatPropertyCombination.RULE, keyOf(name), message);
    }

    /** With its value, where that is one of a fixed few. */
    private String describe(String name) {
        PropertySchema property = schema.children().get(name);
        Value value = value(name).known();
        for (Constraint constraint : property == null ? List.<Constraint>of() : property.constraints()) {
            if (constraint instanceof Constraint.OneOf && value != null) {
                return Wording.quote(name + ": " + value.str());
            }
        }
        return Wording.quote(name);
    }

    private Span keyOf(String name) {
        Term.Field field = values.fields().get(name);
        return field == null ? place : field.key();
    }
}
