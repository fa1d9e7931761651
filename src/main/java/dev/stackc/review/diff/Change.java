package dev.stackc.review.diff;

import dev.stackc.source.Span;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What happens to one resource, parameter, output or other entry of a template.
 *
 * @param section the template's top-level key in lower case, such as {@code resources}
 * @param name a resource's has the nested stacks and groups around it, as in {@code nodes/0/server}; empty for a section
 *     that has no entries, such as {@code description}
 * @param type a resource's type; empty for anything else
 * @param properties empty where the whole entry is added or removed
 * @param holds what is lost if the resource is destroyed: "server", "volume", "bucket", "database" and so on
 * @param destroys whether the resource, its disk or some of its members are destroyed, or may be
 * @param span where it is written: in the earlier stack if it is removed
 */
public record Change(
        String section,
        String name,
        String type,
        Action action,
        List<PropertyChange> properties,
        List<String> holds,
        boolean destroys,
        @Nullable String note,
        Span span) {

    public static final String RESOURCES = "resources";

    /** Starts the note of a resource that neither stack creates. */
    public static final String NOT_CREATED = "not created";

    /** The section of an environment file's changes. */
    public static final String ENVIRONMENTS = "environments";

    /** The section of the settings that are sent beside the template. */
    public static final String DEPLOY = "deploy";

    /** What the cloud does. */
    public enum Action {
        ADDED,
        CHANGED,
        MAY_BE_REPLACED,
        REPLACED,
        MAY_BE_REMOVED,
        REMOVED;

        public boolean isUncertain() {
            return this == MAY_BE_REPLACED || this == MAY_BE_REMOVED;
        }

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public boolean isResource() {
        return section.equals(RESOURCES);
    }

    /** What this change loses; empty where it is harmless. */
    public List<String> loses() {
        return destroys ? holds : List.of();
    }

    Change with(List<PropertyChange> replaced) {
        return new Change(section, name, type, action, replaced, holds, destroys, note, span);
    }

    /** A change that destroys nothing, of anything but a resource. */
    public static Change ofEntry(
            String section,
            String name,
            Action action,
            List<PropertyChange> properties,
            @Nullable String note,
            Span span) {
        return new Change(section, name, "", action, properties, List.of(), false, note, span);
    }
}
