package dev.stackc.review.graph;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.review.diff.StackFiles;
import dev.stackc.review.diff.StackTemplate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;

/** The resources of a target's stacks, and the dependencies within each template. */
public record ResourceGraph(List<Resource> resources, List<Edge> edges) {
    /**
     * One resource, or one of several stacks.
     *
     * @param id unique in the graph, and made of letters and digits alone
     * @param path its name after those of the stacks and groups around it
     * @param size the number of a group's members, where that is known
     * @param created false where its condition fails, or it is a group of none
     * @param inside the resources of its nested template that are created
     */
    public record Resource(
            String id,
            String name,
            String path,
            String type,
            OptionalLong size,
            boolean created,
            List<Resource> inside) {}

    /** {@code from} depends on {@code to}: for a value of it, or only for the order of creation. */
    public record Edge(Resource from, Resource to, boolean usesValue) {}

    public static ResourceGraph of(Map<String, StackFiles> stacks) {
        Builder builder = new Builder();
        List<Resource> top = new ArrayList<>();
        stacks.forEach((path, files) -> {
            StackTemplate template = Objects.requireNonNull(StackTemplate.of(files));
            if (stacks.size() == 1) {
                top.addAll(builder.resources(template, "", true));
            } else {
                List<Resource> inside = builder.resources(template, path + "/", true);
                top.add(new Resource(builder.nextId(), path, path, "stack", OptionalLong.empty(), true, inside));
            }
        });
        return new ResourceGraph(top, builder.edges);
    }

    private static final class Builder {
        private final List<Edge> edges = new ArrayList<>();
        private int count;

        String nextId() {
            return "n" + ++count;
        }

        List<Resource> resources(StackTemplate template, String prefix, boolean isTop) {
            Map<String, Resource> byName = new LinkedHashMap<>();
            for (MapNode.Entry entry : template.resources()) {
                Node resource = template.resolve(entry.value());
                OptionalLong size = template.size(resource);
                boolean created = template.creates(entry.value()) && size.orElse(1) > 0;
                if (created || isTop) {
                    String id = nextId();
                    String path = prefix + entry.name();
                    StackTemplate nested = created ? template.nested(resource) : null;
                    List<Resource> inside = nested == null ? List.of() : resources(nested, path + "/", false);
                    byName.put(
                            entry.name(),
                            new Resource(id, entry.name(), path, template.typeOf(resource), size, created, inside));
                }
            }
            for (MapNode.Entry entry : template.resources()) {
                Resource from = byName.get(entry.name());
                template.dependencies(entry.value()).forEach((name, usesValue) -> {
                    Resource to = byName.get(name);
                    if (from != null && to != null) {
                        edges.add(new Edge(from, to, usesValue));
                    }
                });
            }
            return List.copyOf(byName.values());
        }
    }
}
