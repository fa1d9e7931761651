package dev.stackc.stack.heat.catalog;

import dev.stackc.stack.Shape;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads one type's lines of the catalog, whose form {@code src/tools/heat-catalog} describes. */
final class CatalogEntry {
    private final String[] lines;
    private int next = 1;

    private CatalogEntry(String text) {
        this.lines = text.split("\n", -1);
    }

    static ResourceType parse(String text) {
        CatalogEntry entry = new CatalogEntry(text);
        List<String> head = fields(entry.lines[0]);
        PropertySchema properties = entry.schema(1);
        PropertySchema updatePolicy = entry.schema(1);
        List<String> attributes = fields(entry.lines[entry.next]);
        return new ResourceType(
                head.get(0),
                head.subList(1, head.size()),
                properties,
                updatePolicy,
                attributes.subList(1, attributes.size()));
    }

    private PropertySchema schema(int depth) {
        List<String> fields = fields(lines[next++]);
        Shape shape = Shape.ANY;
        Set<PropertySchema.Trait> traits = new HashSet<>();
        String standard = null;
        String renamedTo = null;
        List<Constraint> constraints = new ArrayList<>();
        List<Value> allowed = new ArrayList<>();
        for (String fact : fields.subList(1, fields.size())) {
            int equals = fact.indexOf('=');
            String value = fact.substring(equals + 1);
            switch (equals < 0 ? "" : fact.substring(0, equals)) {
                case "type" -> shape = Shape.valueOf(value.toUpperCase(Locale.ROOT));
                case "default" -> standard = value;
                case "renamed" -> renamedTo = value;
                case "allowed" -> allowed.add(Str.of(value));
                case "pattern" -> constraints.add(new Constraint.Matching(value));
                case "custom" -> constraints.add(new Constraint.Named(value));
                case "range" -> constraints.add(new Constraint.Between(bounds(value)));
                case "length" -> constraints.add(new Constraint.Length(bounds(value)));
                default -> traits.add(PropertySchema.Trait.valueOf(value.toUpperCase(Locale.ROOT)));
            }
        }
        if (!allowed.isEmpty()) {
            constraints.add(new Constraint.OneOf(allowed));
        }
        Map<String, PropertySchema> children = new LinkedHashMap<>();
        while (lines[next].length() - lines[next].stripLeading().length() > depth) {
            PropertySchema child = schema(depth + 1);
            children.put(child.name(), child);
        }
        return new PropertySchema(fields.get(0), shape, traits, standard, renamedTo, constraints, children);
    }

    private static Constraint.Bounds bounds(String text) {
        int dots = text.indexOf("..");
        return new Constraint.Bounds(
                HeatScalars.number(Str.of(text.substring(0, dots))),
                HeatScalars.number(Str.of(text.substring(dots + 2))));
    }

    private static List<String> fields(String line) {
        return List.of(line.stripLeading().split("\t", -1));
    }
}
