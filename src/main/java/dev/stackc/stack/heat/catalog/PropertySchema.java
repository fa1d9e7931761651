package dev.stackc.stack.heat.catalog;

import dev.stackc.stack.Shape;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a property may hold.
 *
 * @param standard the default; JSON for a list or a mapping
 * @param renamedTo the sibling that takes this old name's value
 * @param children the keys of a mapping, or {@link #ITEM} for a list; empty where the content is free
 */
public record PropertySchema(
        String name,
        Shape shape,
        Set<Trait> traits,
        @Nullable String standard,
        @Nullable String renamedTo,
        List<Constraint> constraints,
        Map<String, PropertySchema> children) {
    public static final String ITEM = "*";

    public enum Trait {
        REQUIRED,
        UPDATES,
        IMMUTABLE,
        UNIMPLEMENTED,
        DEPRECATED,
        /** Heat moves or discards the value without checking it. */
        DROPPED,
        /** A nested template's parameter, which takes a list or JSON as text too. */
        CONVERTS
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }
}
