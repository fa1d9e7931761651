package dev.stackc.deploy;

import dev.stackc.value.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What was changed or deleted behind a stack's back.
 *
 * @param uninspected for each resource of which nothing can be said, by address, the reason
 */
public record Drift(List<Drifted> resources, Map<String, String> uninspected) {
    public static final Drift NONE = new Drift(List.of(), Map.of());

    /** One resource. It has no differences where it is deleted. */
    public record Drifted(String address, String type, boolean deleted, List<Difference> differences) {}

    /**
     * One property; a value is null where that side lacks it.
     *
     * @param path from the properties down
     */
    public record Difference(
            List<String> path,
            @Nullable Value written,
            @Nullable Value actual) {}
}
