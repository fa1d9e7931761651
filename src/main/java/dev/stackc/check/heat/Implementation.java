package dev.stackc.check.heat;

/** What stands behind a resource's type. */
sealed interface Implementation {
    record Builtin(ResourceType type) implements Implementation {}

    record Nested(Template template, Registry registry) implements Implementation {}

    /** A type of which nothing can be said: declared known, remote, or reported as faulty already. */
    record Opaque() implements Implementation {}

    /** The name of Heat's own type, or the empty string. */
    default String builtinName() {
        return this instanceof Builtin builtin ? builtin.type().name() : "";
    }
}
