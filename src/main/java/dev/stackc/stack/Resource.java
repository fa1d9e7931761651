package dev.stackc.stack;

import dev.stackc.source.Span;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A resource of a {@link ResolvedStack}, a member of a group included. Compared by identity. */
public interface Resource {
    /** What the resource is made of. */
    enum Role {
        PLAIN,
        /** A template of its own. */
        NESTED_STACK,
        /** A group or a chain of members. */
        GROUP
    }

    /**
     * Why one resource waits for another.
     *
     * @param place the first mention
     * @param usesValue false where it only waits, by {@code depends_on}
     * @param certain false under a condition that is false or undecided
     */
    record Dependency(Span place, boolean usesValue, boolean certain) {
        /** The stronger of two mentions. */
        public Dependency with(Dependency later) {
            return new Dependency(
                    certain || !later.certain ? place : later.place,
                    usesValue || later.usesValue,
                    certain || later.certain);
        }
    }

    /** A member's is its index, or {@code *} where the size of its group is unknown. */
    String name();

    /** The nested stack or the group around it. */
    @Nullable
    Resource parent();

    /** Such as {@code nodes/0/port}. */
    default String address() {
        Resource parent = parent();
        return parent == null ? name() : parent.address() + "/" + name();
    }

    /** Where it is defined. */
    Span span();

    /** With a registry's aliases followed; the path as written for a Heat template. */
    String type();

    Role role();

    /** Its own condition, and those of all around it. */
    Presence presence();

    /** Under their current names, and in their schema's types where the cloud converts them. */
    Term properties();

    /** The rest of the definition that the cloud acts on, such as {@code metadata} or {@code DeletionPolicy}. */
    Term settings();

    /** The resources of the same template that it waits for. */
    Map<Resource, Dependency> dependencies();

    /** The stack that it is; null where it is none, or its template is not at hand. */
    @Nullable
    ResolvedStack nested();

    /** A group's members, or a nested stack's resources. */
    List<? extends Resource> children();

    default boolean is(String type) {
        return type().equals(type);
    }
}
