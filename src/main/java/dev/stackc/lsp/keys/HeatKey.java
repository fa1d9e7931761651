package dev.stackc.lsp.keys;

import dev.stackc.stack.heat.catalog.Constraint;
import dev.stackc.stack.heat.catalog.PropertySchema;
import dev.stackc.stack.heat.catalog.ResourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A Heat type or one of its properties; {@code path} is empty for the type. */
record HeatKey(ResourceType type, List<String> path, PropertySchema schema) implements Key {
    @Override
    public String name() {
        return path.isEmpty() ? type.name() : schema.name();
    }

    @Override
    public List<String> facts() {
        List<String> facts = new ArrayList<>();
        if (path.isEmpty() ? type.isDeprecated() : schema.is(PropertySchema.Trait.DEPRECATED)) {
            facts.add(schema.renamedTo() == null ? "deprecated" : "deprecated for " + schema.renamedTo());
        }
        if (path.isEmpty()) {
            facts.add("attributes: " + String.join(", ", type.attributes()));
            return facts;
        }
        facts.add(schema.shape().name().toLowerCase(Locale.ROOT));
        if (schema.is(PropertySchema.Trait.REQUIRED)) {
            facts.add("required");
        }
        if (schema.standard() != null) {
            facts.add("default: " + schema.standard());
        }
        PropertySchema outermost = type.properties().children().getOrDefault(path.get(0), schema);
        String policy = outermost.name() + "_update_policy";
        if (outermost.is(PropertySchema.Trait.IMMUTABLE)) {
            facts.add("Heat refuses a change");
        } else if (type.properties().children().containsKey(policy)) {
            facts.add(policy + " decides what a change does");
        } else {
            facts.add(
                    outermost.is(PropertySchema.Trait.UPDATES)
                            ? "a change keeps the resource"
                            : "a change replaces the resource");
        }
        return facts;
    }

    @Override
    public List<String> allowed() {
        List<String> allowed = new ArrayList<>();
        for (Constraint constraint : schema.constraints()) {
            if (constraint instanceof Constraint.OneOf oneOf) {
                oneOf.allowed().forEach(value -> allowed.add(value.str()));
            }
        }
        return allowed;
    }

    @Override
    public List<Key> children() {
        List<Key> children = new ArrayList<>();
        for (PropertySchema child : schema.children()
                .getOrDefault(PropertySchema.ITEM, schema)
                .children()
                .values()) {
            children.add(new HeatKey(
                    type, Stream.concat(path.stream(), Stream.of(child.name())).toList(), child));
        }
        return children;
    }
}
