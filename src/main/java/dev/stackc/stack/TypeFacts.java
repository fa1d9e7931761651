package dev.stackc.stack;

import dev.stackc.value.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a platform's catalog and source say of its resource types: their defaults, and what an update does to them. */
public interface TypeFacts {
    /** What a change does to its resource, from least to most. */
    enum Effect {
        IN_PLACE,
        /** The server stays, and its disk is made anew. */
        REBUILDS,
        MAY_REPLACE,
        REPLACES,
        /** The cloud fails the update instead. */
        REFUSED
    }

    /** The names of all the platform's own types. */
    List<String> names();

    /** The properties with the defaults that the catalog knows filled in. */
    Term withDefaults(Resource resource);

    /** The effect of a sure change at a path of keys and list positions, from the properties down. */
    Effect effect(Resource before, Resource after, List<String> path);

    /** Whether any update of the stack replaces the resource, changed or not. */
    boolean isAlwaysReplaced(Resource resource);

    /** Whether the cloud keeps the real thing when the resource is removed, or else when it is replaced. */
    boolean isRetained(Resource resource, boolean removed);

    /** The property whose value an attribute only repeats; null where there is none. */
    @Nullable
    String mirrored(Resource resource, String attribute);

    /** Whether a replacement is sure to have another value for the attribute. */
    boolean identifies(Resource resource, String attribute);

    /** Whether an update in place of these properties gives the attribute a new value. */
    Truth follows(Resource resource, String attribute, Set<String> changed);

    /** Whether the cloud takes two scalars for the same. */
    boolean isSame(Value one, Value other);

    /** The properties that give the resource a name of the author's choice, which a replacement cannot share. */
    List<String> nameProperties(Resource resource);

    /** What is lost with a resource of this type, such as "volume"; null where it holds no data. */
    @Nullable
    String holds(String type);
}
