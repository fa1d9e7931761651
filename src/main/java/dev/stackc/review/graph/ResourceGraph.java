package dev.stackc.review.graph;

import dev.stackc.stack.Resource;
import dev.stackc.stack.StackInputs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The resources of a target's stacks, and the dependencies within each template. One member stands for its group. */
public record ResourceGraph(List<Vertex> resources, List<Edge> edges) {
    /**
     * One resource, or one of several stacks.
     *
     * @param id unique in the graph, and made of letters and digits alone
     * @param path its name after those of the stacks and groups around it, without members' indexes
     * @param size the number of a group's members, where that is known
     * @param created false where its condition fails, or it is a group of none
     * @param inside the resources of its nested template that are created
     */
    public record Vertex(
            String id,
            String name,
            String path,
            String type,
            OptionalLong size,
            boolean created,
            List<Vertex> inside) {}

    /** {@code from} depends on {@code to}: for a value of it, or only for the order of creation. */
    public record Edge(Vertex from, Vertex to, boolean usesValue) {}

    /** Of stacks by the path of their template. */
    public static ResourceGraph of(Map<String, StackInputs> stacks) {
        Builder builder = new Builder();
        List<Vertex> top = new ArrayList<>();
        stacks.forEach((path, inputs) -> {
            List<Vertex> inside = builder.vertices(inputs.resolve().resources(), stacks.size() == 1 ? "" : path + "/");
            top.addAll(
                    stacks.size() == 1
                            ? inside
                            : List.of(new Vertex(
                                    builder.nextId(), path, path, "stack", OptionalLong.empty(), true, inside)));
        });
        return new ResourceGraph(top, builder.edges);
    }

    private static final class Builder {
        private final List<Edge> edges = new ArrayList<>();
        private int count;

        String nextId() {
            return "n" + ++count;
        }

        List<Vertex> vertices(Collection<? extends Resource> resources, String prefix) {
            Map<Resource, Vertex> drawn = new LinkedHashMap<>();
            for (Resource resource : resources) {
                OptionalLong size = size(resource);
                boolean created = resource.presence().mayBeCreated() && size.orElse(1) > 0;
                if (created || resource.parent() == null) {
                    String id = nextId();
                    String path = prefix + resource.name();
                    drawn.put(
                            resource,
                            new Vertex(
                                    id,
                                    resource.name(),
                                    path,
                                    resource.type(),
                                    size,
                                    created,
                                    created ? vertices(inside(resource), path + "/") : List.of()));
                }
            }
            drawn.forEach((resource, from) -> resource.dependencies().forEach((other, dependency) -> {
                Vertex to = drawn.get(other);
                if (to != null) {
                    edges.add(new Edge(from, to, dependency.usesValue()));
                }
            }));
            return List.copyOf(drawn.values());
        }

        private static OptionalLong size(Resource resource) {
            List<? extends Resource> members = resource.role() == Resource.Role.GROUP ? resource.children() : null;
            return members == null
                            || (!members.isEmpty() && members.get(0).name().equals("*"))
                    ? OptionalLong.empty()
                    : OptionalLong.of(members.size());
        }

        /** A chain's members differ, so each is drawn. */
        private static List<? extends Resource> inside(Resource resource) {
            List<? extends Resource> children = resource.children();
            boolean alike = resource.role() == Resource.Role.GROUP
                    && !children.isEmpty()
                    && children.get(0)
                            .span()
                            .equals(children.get(children.size() - 1).span());
            return alike ? inside(children.get(0)) : children;
        }
    }
}
