package dev.stackc.stack.heat;

import dev.stackc.stack.heat.catalog.ResourceType;
import dev.stackc.stack.heat.environment.Registry;
import dev.stackc.stack.heat.template.HeatTemplate;

/** What stands behind a resource's type. */
public sealed interface Implementation {
    /** The type, or the template's path, that the registry leads to. */
    String name();

    record Builtin(ResourceType type) implements Implementation {
        @Override
        public String name() {
            return type.name();
        }
    }

    record Nested(String name, HeatTemplate template, Registry registry) implements Implementation {}

    /** A type of which nothing can be said: declared known, remote, or reported as faulty already. */
    record Opaque(String name) implements Implementation {}

    /** The name of Heat's own type, or the empty string. */
    default String builtinName() {
        return this instanceof Builtin ? name() : "";
    }
}
