package dev.stackc.check.heat;

import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A template's parameter.
 *
 * @param shape {@link Shape#ANY} where the definition is faulty
 * @param standard the default
 */
record Parameter(ScalarNode name, Shape shape, @Nullable Node standard, List<Constraint> constraints) {
    static final List<String> PSEUDO = List.of("OS::stack_id", "OS::stack_name", "OS::project_id");

    /**
     * The value while none is given. Only strings and booleans keep their type: people declare JSON and lists, and then
     * pass whatever the property takes.
     */
    Term unset() {
        return unset(shape, name.span());
    }

    static Term unset(Shape shape, Span span) {
        return new Term.Unknown(span, shape == Shape.STRING || shape == Shape.BOOLEAN ? shape : Shape.ANY);
    }

    /** The parameter as a property of the resource that nests its template. */
    Schema asProperty(boolean hasOtherDefault) {
        Set<Schema.Trait> traits = new HashSet<>(Set.of(Schema.Trait.CONVERTS));
        if (standard == null && !hasOtherDefault && shape != Shape.ANY) {
            traits.add(Schema.Trait.REQUIRED);
        }
        return new Schema(name.text(), shape, traits, null, null, constraints, Map.of());
    }
}
