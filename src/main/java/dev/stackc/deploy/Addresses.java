package dev.stackc.deploy;

import dev.stackc.source.Span;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the resources that a cloud names by their path through nested stacks and groups. */
public record Addresses(ResolvedStack stack) {
    /** The innermost resource on the path that the templates know; null where they know not even the first. */
    public @Nullable Resource nearest(List<String> path) {
        List<Resource> steps = follow(path);
        return steps.isEmpty() ? null : steps.get(steps.size() - 1);
    }

    public @Nullable Resource at(String address) {
        List<Resource> steps = follow(split(address));
        return steps.size() == split(address).size() ? steps.get(steps.size() - 1) : null;
    }

    /** Where a resource is defined, or the nearest one around it. */
    public @Nullable Span place(List<String> path) {
        Resource resource = nearest(path);
        return resource == null ? null : resource.span();
    }

    /** Whether the stack is sure to have no resource at an address. */
    public boolean lacks(String address) {
        Resource nearest = nearest(split(address));
        // A scaling group names its members by itself.
        boolean knowsParts = nearest == null
                || nearest.nested() != null
                || (nearest.role() == Resource.Role.GROUP && !nearest.type().contains("AutoScaling"));
        return at(address) == null && knowsParts && stack.notExpanded().isEmpty();
    }

    public static List<String> split(String address) {
        return List.of(address.split("/", -1));
    }

    private List<Resource> follow(List<String> path) {
        List<Resource> steps = new ArrayList<>();
        Collection<? extends Resource> level = stack.resources();
        for (String name : path) {
            Resource found = level.stream()
                    .filter(each -> (each.name().equals(name) || each.name().equals("*"))
                            && each.presence().mayBeCreated())
                    .findFirst()
                    .orElse(null);
            if (found == null) {
                break;
            }
            steps.add(found);
            level = found.children();
        }
        return steps;
    }
}
