package dev.stackc.stack.heat.template;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.Shape;
import dev.stackc.stack.heat.catalog.Constraint;
import dev.stackc.stack.heat.catalog.HeatCatalog;
import dev.stackc.stack.heat.catalog.HeatScalars;
import dev.stackc.stack.heat.rule.HeatDormant;
import dev.stackc.stack.heat.rule.HeatParameter;
import dev.stackc.stack.heat.rule.HeatVersion;
import dev.stackc.value.Numeric;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the definition of a parameter: its keys, its type and the form of its constraints. */
final class ParameterReader {
    private static final List<String> KEYS =
            List.of("type", "description", "default", "constraints", "hidden", "label", "immutable", "tags", "schema");
    private static final List<String> TYPES = List.of("string", "number", "boolean", "comma_delimited_list", "json");
    /** Where a constraint has several of these keys, Heat reads the first of this order. */
    private static final List<String> CONSTRAINT_KEYS = List.of(
            "modulo", "range", "length", "allowed_values", "allowed_pattern", "custom_constraint", "description");

    private final Version version;
    private final HeatFindings findings;

    private ParameterReader(Version version, HeatFindings findings) {
        this.version = version;
        this.findings = findings;
    }

    static Parameter read(MapNode.Entry entry, Version version, HeatFindings findings) {
        if (!(entry.value() instanceof MapNode body)) {
            Keys.wrongType(entry, "a mapping with a \"type\"", HeatParameter.RULE, findings);
            return new Parameter(entry.key(), Shape.ANY, null, List.of(), false);
        }
        return new ParameterReader(version, findings).parameter(entry.key(), body);
    }

    private Parameter parameter(ScalarNode name, MapNode body) {
        Map<String, MapNode.Entry> keys = Keys.read(body, KEYS, "a key of a parameter", HeatParameter.RULE, findings);
        MapNode.Entry tags = keys.get("tags");
        if (tags != null && !version.isAtLeast(Version.QUEENS)) {
            findings.add(HeatVersion.RULE, tags.key().span(), version.tooOldFor("\"tags\"", Version.QUEENS));
        } else if (tags != null && !(tags.value() instanceof ListNode)) {
            wrongType(tags, "a list");
        }
        Shape shape = shape(name, keys.get("type"));
        Node standard = Keys.value(keys, "default");
        standard = standard == null || standard.isNull() ? null : standard;
        List<Constraint> constraints = new ArrayList<>();
        MapNode.Entry listed = keys.get("constraints");
        if (listed != null && !listed.value().isNull() && !(listed.value() instanceof ListNode)) {
            wrongType(listed, "a list");
        } else if (listed != null) {
            for (Node item : listed.value().items()) {
                Constraint constraint = constraint(item, shape, standard != null);
                if (constraint != null && shape != Shape.ANY) {
                    constraints.add(constraint);
                }
            }
        }
        return new Parameter(name, shape, standard, constraints, Parameter.isHidden(body));
    }

    private Shape shape(ScalarNode name, MapNode.@Nullable Entry type) {
        String text = type == null ? null : type.value().string();
        Shape shape = text == null ? null : Shape.ofParameter(text);
        if (type == null) {
            report(name.span(), Wording.quote(name.text()) + " has no \"type\"");
        } else if (text == null) {
            wrongType(type, "a string");
        } else if (shape == null) {
            findings.add(
                    HeatParameter.RULE,
                    type.value().span(),
                    Wording.quote(text) + " is not a type of parameter",
                    "expected " + Wording.series(TYPES, "or"));
        }
        return shape == null ? Shape.ANY : shape;
    }

    private @Nullable Constraint constraint(Node item, Shape shape, boolean hasDefault) {
        if (!(item instanceof MapNode)) {
            report(item.span(), "a constraint must be a mapping, but this is " + item.describe());
            return null;
        }
        Map<String, MapNode.Entry> keys =
                Keys.read(item, CONSTRAINT_KEYS, "a key of a constraint", HeatParameter.RULE, findings);
        for (String kind : CONSTRAINT_KEYS.subList(0, CONSTRAINT_KEYS.size() - 1)) {
            MapNode.Entry entry = keys.get(kind);
            if (entry == null) {
                continue;
            }
            if (!applies(kind, shape)) {
                report(entry.key().span(), Wording.quote(kind) + " cannot constrain " + shape.phrase());
                return null;
            }
            return switch (kind) {
                case "modulo" -> modulo(entry);
                case "range", "length" -> bounds(entry, kind.equals("length"));
                case "allowed_values" -> allowedValues(entry, shape);
                case "allowed_pattern" -> pattern(entry);
                default -> custom(entry, hasDefault);
            };
        }
        if (keys.size() == item.entries().size()) {
            report(item.span(), "this constraint demands nothing");
        }
        return null;
    }

    private static boolean applies(String kind, Shape shape) {
        return shape == Shape.ANY
                || switch (kind) {
                    case "modulo", "range" -> shape == Shape.NUMBER;
                    case "length" -> shape != Shape.NUMBER && shape != Shape.BOOLEAN;
                    case "allowed_pattern" -> shape == Shape.STRING;
                    default -> shape != Shape.MAP;
                };
    }

    private @Nullable Constraint bounds(MapNode.Entry entry, boolean length) {
        Map<String, Numeric> ends = numbers(entry, List.of("min", "max"), length);
        if (ends == null) {
            return null;
        }
        if (ends.isEmpty()) {
            report(entry.key().span(), Wording.quote(entry.name()) + " needs \"min\" or \"max\"");
            return null;
        }
        Constraint.Bounds bounds = new Constraint.Bounds(ends.get("min"), ends.get("max"));
        return length ? new Constraint.Length(bounds) : new Constraint.Between(bounds);
    }

    private @Nullable Constraint modulo(MapNode.Entry entry) {
        if (!version.isAtLeast(Version.OCATA)) {
            findings.add(HeatVersion.RULE, entry.key().span(), version.tooOldFor("\"modulo\"", Version.OCATA));
            return null;
        }
        Map<String, Numeric> numbers = numbers(entry, List.of("step", "offset"), false);
        if (numbers == null) {
            return null;
        }
        double step = numbers.getOrDefault("step", Real.of(Double.NaN)).toDouble();
        double offset = numbers.getOrDefault("offset", Real.of(Double.NaN)).toDouble();
        if (step % 1 == 0 && offset % 1 == 0 && Math.abs(offset) < Math.abs(step) && step * offset >= 0) {
            return new Constraint.Modulo((long) step, (long) offset);
        }
        report(
                entry.key().span(),
                "\"modulo\" needs a whole \"step\", and a smaller whole \"offset\" of the same sign");
        return null;
    }

    /** Null after a fault. */
    private @Nullable Map<String, Numeric> numbers(MapNode.Entry entry, List<String> names, boolean whole) {
        if (!(entry.value() instanceof MapNode body)) {
            wrongType(entry, "a mapping");
            return null;
        }
        Map<String, MapNode.Entry> keys =
                Keys.read(body, names, "a key of " + Wording.quote(entry.name()), HeatParameter.RULE, findings);
        Map<String, Numeric> numbers = new HashMap<>();
        for (Map.Entry<String, MapNode.Entry> key : keys.entrySet()) {
            Node value = key.getValue().value();
            Numeric number = HeatScalars.number(value.toValue());
            if (number != null && !(whole && number instanceof Real)) {
                numbers.put(key.getKey(), number);
            } else if (!value.isNull()) {
                wrongType(key.getValue(), whole ? "a whole number" : "a number");
                return null;
            }
        }
        return keys.size() == body.entries().size() ? numbers : null;
    }

    private @Nullable Constraint allowedValues(MapNode.Entry entry, Shape shape) {
        if (!(entry.value() instanceof ListNode list)) {
            wrongType(entry, "a list");
            return null;
        }
        List<Value> allowed = new ArrayList<>();
        for (Node item : list.items()) {
            String text = Keys.string(item);
            Value value = text == null ? item.toValue() : Str.of(text);
            if (ConstraintCheck.comparable(value, shape) == null) {
                report(item.span(), "an allowed value of this parameter must be " + shape.phrase());
                return null;
            }
            allowed.add(value);
        }
        return new Constraint.OneOf(allowed);
    }

    private @Nullable Constraint pattern(MapNode.Entry entry) {
        String pattern = Keys.string(entry.value());
        if (pattern == null) {
            wrongType(entry, "a string");
            return null;
        }
        String problem = ConstraintCheck.patternProblem(pattern);
        if (problem != null) {
            report(entry.value().span(), problem);
            return null;
        }
        return new Constraint.Matching(pattern);
    }

    private @Nullable Constraint custom(MapNode.Entry entry, boolean hasDefault) {
        String name = entry.value().string();
        if (name == null) {
            wrongType(entry, "a string");
            return null;
        }
        List<String> known = HeatCatalog.constraintNames();
        if (!known.contains(name)) {
            // Heat looks a constraint up only when there is a value to check.
            findings.add(
                    hasDefault ? HeatParameter.RULE : HeatDormant.RULE,
                    entry.value().span(),
                    Wording.quote(name) + " is not a custom constraint that Heat knows",
                    Spelling.hint(name, known));
        }
        return new Constraint.Named(name);
    }

    private void wrongType(MapNode.Entry entry, String expected) {
        Keys.wrongType(entry, expected, HeatParameter.RULE, findings);
    }

    private void report(Span span, String message) {
        findings.add(HeatParameter.RULE, span, message);
    }
}
