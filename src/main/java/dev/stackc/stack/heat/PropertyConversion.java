package dev.stackc.stack.heat;

import dev.stackc.source.Placeholder;
import dev.stackc.source.Rule;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.catalog.Constraint;
import dev.stackc.stack.heat.catalog.HeatScalars;
import dev.stackc.stack.heat.catalog.PropertySchema;
import dev.stackc.stack.heat.rule.HeatDeprecated;
import dev.stackc.stack.heat.rule.HeatMissingProperty;
import dev.stackc.stack.heat.rule.HeatNullList;
import dev.stackc.stack.heat.rule.HeatPropertyCombination;
import dev.stackc.stack.heat.rule.HeatPropertyType;
import dev.stackc.stack.heat.rule.HeatPropertyValue;
import dev.stackc.stack.heat.rule.HeatUnknownProperty;
import dev.stackc.stack.heat.template.ConstraintCheck;
import dev.stackc.stack.heat.template.ParameterValues;
import dev.stackc.stack.heat.template.Version;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Converts properties to their schema's types as Heat does, and reports the names, types and values that it refuses. */
public final class PropertyConversion {
    private static final List<String> FUNCTIONS = List.of(
            "get_param", "get_resource", "get_attr", "get_file", "str_replace", "list_join", "str_split", "repeat");

    private final Position site;
    private boolean sound = true;

    public PropertyConversion(Position site) {
        this.site = site;
    }

    boolean isSound() {
        return sound;
    }

    /**
     * The properties under their current names, converted to the schema's types. A faulty one becomes unknown.
     *
     * @param owner what they belong to, for messages
     * @param place where to report one that is missing
     */
    Term check(PropertySchema schema, Term given, String owner, Span place) {
        if (given instanceof Term.Unknown || !(given instanceof Term.Fields || given.isNull())) {
            if (!given.mayBe(Shape.MAP)) {
                wrongType(schema, given, Wording.quote(schema.name()));
            }
            return Term.unjudged(given);
        }
        Map<String, Term.Field> checked = new LinkedHashMap<>();
        for (Map.Entry<String, Term.Field> entry : given.fields().entrySet()) {
            Term.Field field = entry.getValue();
            PropertySchema property = schema.children().get(entry.getKey());
            if (property == null) {
                String meant = reportUnknown(entry.getKey(), field.key(), schema, given, owner);
                checked.putIfAbsent(
                        meant == null ? entry.getKey() : meant,
                        new Term.Field(field.key(), Term.unjudged(field.value())));
                continue;
            }
            PropertySchema current = schema.children().getOrDefault(property.renamedTo(), property);
            checkName(property, current, field, checked.get(current.name()));
            if (!property.is(PropertySchema.Trait.DROPPED)) {
                Term value = field.value().isNull() ? field.value().at(field.key()) : field.value();
                value = value(current, value, Wording.quote(entry.getKey()));
                checked.put(current.name(), new Term.Field(field.key(), value));
            } else {
                checked.put(current.name(), new Term.Field(field.key(), Term.unjudged(field.value())));
            }
        }
        List<String> missing = new ArrayList<>();
        for (PropertySchema property : schema.children().values()) {
            if (property.is(PropertySchema.Trait.REQUIRED)
                    && property.renamedTo() == null
                    && !checked.containsKey(property.name())) {
                missing.add(property.name());
            }
        }
        if (!missing.isEmpty()) {
            report(HeatMissingProperty.RULE, place, owner + " needs " + Wording.series(missing, "and"), null);
        }
        return new Term.Fields(given.span(), checked);
    }

    /** Returns the property that was probably meant. */
    private @Nullable String reportUnknown(String name, Span key, PropertySchema schema, Term given, String owner) {
        if (Placeholder.isIn(name)) {
            return null;
        }
        sound = false;
        Set<String> absent = new HashSet<>(schema.children().keySet());
        absent.removeAll(given.fields().keySet());
        String what = (HeatAttachments.namesTemplate(owner) ? "a parameter of " : "a property of ") + owner;
        site.missing(Position.Reach.RESOLVED, HeatUnknownProperty.RULE, key, what, name, absent);
        PropertySchema meant = schema.children().get(Spelling.nearest(name, absent));
        return meant == null ? null : meant.renamedTo() == null ? meant.name() : meant.renamedTo();
    }

    private void checkName(
            PropertySchema written, PropertySchema current, Term.Field field, Term.@Nullable Field earlier) {
        String name = Wording.quote(written.name());
        if (written.is(PropertySchema.Trait.UNIMPLEMENTED)) {
            report(HeatUnknownProperty.RULE, field.key(), "Heat does not implement " + name, null);
        } else if (earlier != null && earlier.value().truthy().and(field.value().truthy()) == Truth.TRUE) {
            String message = Wording.quote(current.name()) + " is given under both its old and its new name";
            report(HeatPropertyCombination.RULE, field.key(), message, null);
        } else if (written.is(PropertySchema.Trait.DEPRECATED) && (written.renamedTo() == null || hasNewNames())) {
            String instead = written.renamedTo() == null ? "" : "; use " + Wording.quote(current.name());
            site.report(HeatDeprecated.RULE, field.key(), name + " is deprecated" + instead);
        }
    }

    /** A template of the first version is meant for a Heat that knows only the old ones. */
    private boolean hasNewNames() {
        HeatResource owner = site.owner();
        return owner == null || owner.stack().version() != Version.ICEHOUSE;
    }

    public Term value(PropertySchema schema, Term given, String subject) {
        if (given.isNull() && schema.shape() == Shape.LIST && !schema.name().equals(PropertySchema.ITEM)) {
            site.report(
                    Position.Reach.NOWHERE,
                    HeatNullList.RULE,
                    given.span(),
                    subject + " is null, where a list was meant",
                    "write [] for an empty list, or leave the key out");
        }
        Term value = convert(schema, given.isNull() ? instead(schema, given.span()) : given);
        if (value == null) {
            wrongType(schema, given, subject);
            return Term.unjudged(given);
        }
        for (Constraint constraint : schema.constraints()) {
            String problem = ConstraintCheck.problem(constraint, value, schema.shape());
            // A null stands for the default, which Heat does not hold against the constraints of a collection.
            if (problem != null && !(given.isNull() && !(value instanceof Term.Scalar))) {
                reportValue(given, subject + " " + problem);
                return Term.unjudged(given);
            }
        }
        PropertySchema item = schema.children().get(PropertySchema.ITEM);
        if (item != null && value instanceof Term.Items) {
            List<Term> items = new ArrayList<>();
            for (Term each : value.items()) {
                items.add(value(item, each, "an item of " + subject));
            }
            return new Term.Items(value.span(), items);
        }
        return item == null && !schema.children().isEmpty() ? check(schema, value, subject, given.span()) : value;
    }

    /** The default of a property in its own type; null where it has none. */
    static @Nullable Term standard(PropertySchema schema, Span span) {
        String standard = schema.standard();
        if (standard != null && (schema.shape() == Shape.LIST || schema.shape() == Shape.MAP)) {
            return ParameterValues.convert(Shape.MAP, Term.of(standard, span));
        }
        return standard == null ? null : convert(schema, Term.of(standard, span));
    }

    /** What Heat puts in the place of a null. */
    private static Term instead(PropertySchema schema, Span span) {
        String standard = schema.standard();
        return switch (schema.shape()) {
            case LIST -> Objects.requireNonNullElse(standard(schema, span), new Term.Items(span, List.of()));
            case MAP -> Objects.requireNonNullElse(standard(schema, span), new Term.Fields(span, Map.of()));
            case INTEGER, NUMBER -> Term.of(Str.of(standard == null ? "0" : standard), span);
            case BOOLEAN -> Term.of(Str.of(standard == null ? "false" : standard), span);
            case STRING, ANY -> Term.of(Str.of(standard == null ? "" : standard), span);
        };
    }

    /** Null where Heat refuses the value's type. */
    private static @Nullable Term convert(PropertySchema schema, Term given) {
        Shape shape = schema.shape();
        if (shape == Shape.LIST || shape == Shape.MAP) {
            if (schema.is(PropertySchema.Trait.CONVERTS)
                    && !given.mayBe(shape)
                    && (given.mayBe(Shape.STRING) || given.mayBe(Shape.LIST))) {
                return ParameterValues.convert(shape, given);
            }
            return given.mayBe(shape) ? given : null;
        }
        if (shape == Shape.ANY || given instanceof Term.Unknown) {
            return given;
        }
        if (!(given instanceof Term.Scalar scalar)) {
            return given instanceof Term.Reference && shape == Shape.STRING ? given : null;
        }
        Value value = scalar.known();
        if (value == null || (shape == Shape.STRING && value instanceof Str)) {
            return given;
        }
        Value converted = switch (shape) {
            case INTEGER -> HeatScalars.wholeNumber(value);
            case NUMBER -> HeatScalars.number(value);
            case BOOLEAN -> HeatScalars.propertyBoolean(value);
            default -> value instanceof Real ? null : Str.of(value.str());
        };
        return converted == null ? null : scalar.with(converted);
    }

    private void wrongType(PropertySchema schema, Term given, String subject) {
        String text = given.text();
        String actual = text != null ? "the string " + Wording.quote(text) : given.describe();
        String note = null;
        if (given.fields().size() == 1) {
            String key = given.fields().keySet().iterator().next();
            Version needed = Version.introducing(key);
            note = needed == null
                    ? Spelling.hint(key, FUNCTIONS)
                    : key + " is a function only from heat_template_version " + needed.date() + " on";
        } else if (given.known() instanceof Real && schema.shape() == Shape.STRING) {
            note = "put it in quotes";
        }
        String message = subject + " must be " + schema.shape().phrase() + ", but is " + actual;
        report(HeatPropertyType.RULE, given.span(), message, note);
    }

    /** A value that comes from a parameter is blamed where it is written. */
    private void reportValue(Term given, String message) {
        Span written = given instanceof Term.Scalar scalar && !given.isNull() ? scalar.written() : given.span();
        String note = written.equals(given.span())
                ? null
                : "the value is used at " + given.span().location();
        report(HeatPropertyValue.RULE, written, message, note);
    }

    private void report(Rule rule, Span span, String message, @Nullable String note) {
        sound = false;
        site.report(Position.Reach.RESOLVED, rule, span, message, note);
    }
}
