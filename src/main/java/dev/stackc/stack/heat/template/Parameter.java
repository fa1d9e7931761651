package dev.stackc.stack.heat.template;

import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.catalog.Constraint;
import dev.stackc.stack.heat.catalog.HeatScalars;
import dev.stackc.stack.heat.catalog.PropertySchema;
import dev.stackc.value.Bool;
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
public record Parameter(
        ScalarNode name, Shape shape, @Nullable Node standard, List<Constraint> constraints, boolean hidden) {
    public static final List<String> PSEUDO = List.of("OS::stack_id", "OS::stack_name", "OS::project_id");

    public static boolean isHidden(Node declaration) {
        return declaration.get("hidden") instanceof ScalarNode flag
                && Bool.TRUE.equals(HeatScalars.parameterBoolean(flag.toValue()));
    }

    /** The value while none is given. */
    public Term unset() {
        return new Term.Unknown(name.span(), vague(shape), "get_param", List.of(Term.of(name.text(), name.span())));
    }

    /** A value of which checks may assume no more than of one that is not given. */
    public static Term unjudged(Shape shape, Term value) {
        return Term.unjudged(value, vague(shape));
    }

    /** Only strings and booleans keep their type: people declare JSON and lists, and then pass whatever the property takes. */
    private static Shape vague(Shape shape) {
        return shape == Shape.STRING || shape == Shape.BOOLEAN ? shape : Shape.ANY;
    }

    /** The parameter as a property of the resource that nests its template. */
    public PropertySchema asProperty(boolean hasOtherDefault) {
        Set<PropertySchema.Trait> traits = new HashSet<>(Set.of(PropertySchema.Trait.CONVERTS));
        if (standard == null && !hasOtherDefault && shape != Shape.ANY) {
            traits.add(PropertySchema.Trait.REQUIRED);
        }
        return new PropertySchema(name.text(), shape, traits, null, null, constraints, Map.of());
    }
}
