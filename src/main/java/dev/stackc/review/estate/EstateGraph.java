package dev.stackc.review.estate;

import dev.stackc.project.Target;
import dev.stackc.review.graph.ResourceGraph;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;

/** A project's targets, with an edge from each to those that it needs. */
public final class EstateGraph {
    private EstateGraph() {}

    public static ResourceGraph of(Estate estate, List<Target> targets) {
        Map<String, ResourceGraph.Vertex> vertices = new LinkedHashMap<>();
        for (Target target : targets) {
            Location location = estate.sketch(target).location();
            String type = location == null
                    ? "files"
                    : location.kind().label() + (location.region() == null ? "" : " " + location.region());
            vertices.put(
                    target.name(),
                    new ResourceGraph.Vertex(
                            "n" + (vertices.size() + 1),
                            target.name(),
                            target.name(),
                            type,
                            OptionalLong.empty(),
                            true,
                            List.of()));
        }
        List<ResourceGraph.Edge> edges = new ArrayList<>();
        for (Target target : targets) {
            Map<String, Boolean> needed = new LinkedHashMap<>();
            estate.needs(target)
                    .forEach(need -> needed.merge(need.target().name(), need.takesValues(), Boolean::logicalOr));
            needed.forEach((name, takesValues) -> edges.add(new ResourceGraph.Edge(
                    Objects.requireNonNull(vertices.get(target.name())),
                    Objects.requireNonNull(vertices.get(name)),
                    takesValues)));
        }
        return new ResourceGraph(List.copyOf(vertices.values()), edges);
    }
}
