package dev.stackc.review.page;

import dev.stackc.review.diff.Change;
import dev.stackc.review.graph.ResourceGraph;
import dev.stackc.review.summary.ComparedTarget;
import dev.stackc.review.summary.Withheld;
import dev.stackc.source.Wording;
import dev.stackc.stack.StackInputs;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A target's resource graph as boxes and curves. What is nested is drawn only where it changes.
 *
 * @param leftOut the number of resources for which there was no room
 */
record Drawing(int width, int height, List<Box> boxes, List<Curve> curves, int leftOut) {
    private static final int WIDTH = 176;
    private static final int HEIGHT = 42;
    private static final int COLUMN = 216;
    private static final int ROW = 52;
    private static final int LETTERS = 21;
    private static final int MOST_BOXES = 120;

    /** {@code item} is 0 for a resource that does not change. */
    record Box(int x, int y, String label, String caption, String title, String mark, int item) {}

    record Curve(String path, String style) {}

    private record Marked(Change.Action action, int item) {}

    /** Null for a target that has no resources. */
    static @Nullable Drawing of(ComparedTarget target, Withheld withheld) {
        Map<String, Marked> marks = marks(target);
        Map<String, ResourceGraph.Vertex> vertices = new LinkedHashMap<>();
        Map<List<String>, Boolean> edges = new LinkedHashMap<>();
        add(target.comparison().after().stacks(), marks, false, vertices, edges);
        if (marks.values().stream().anyMatch(mark -> mark.action().compareTo(Change.Action.MAY_BE_REMOVED) >= 0)) {
            add(target.comparison().before().stacks(), marks, true, vertices, edges);
        }
        Set<String> near = new HashSet<>();
        edges.keySet().stream()
                .filter(ends -> ends.stream().anyMatch(marks::containsKey))
                .forEach(near::addAll);
        List<String> paths = vertices.keySet().stream()
                .sorted(Comparator.comparing(path -> marks.containsKey(path) ? 0 : near.contains(path) ? 1 : 2))
                .limit(MOST_BOXES)
                .toList();
        edges.keySet().removeIf(ends -> !paths.containsAll(ends));
        LayeredLayout layout = new LayeredLayout(
                paths.size(),
                edges.keySet().stream()
                        .map(ends -> new LayeredLayout.Link(paths.indexOf(ends.get(0)), paths.indexOf(ends.get(1))))
                        .toList());
        Map<String, Box> boxes = new LinkedHashMap<>();
        for (int i = 0; i < paths.size(); i++) {
            ResourceGraph.Vertex vertex = Objects.requireNonNull(vertices.get(paths.get(i)));
            boxes.put(
                    paths.get(i),
                    box(
                            vertex,
                            4 + layout.column(i) * COLUMN,
                            4 + (int) (layout.row(i) * ROW),
                            marks.get(paths.get(i)),
                            withheld));
        }
        List<Curve> curves = new ArrayList<>();
        edges.forEach((ends, usesValue) -> curves.add(curve(
                Objects.requireNonNull(boxes.get(ends.get(0))),
                Objects.requireNonNull(boxes.get(ends.get(1))),
                usesValue)));
        return paths.isEmpty()
                ? null
                : new Drawing(
                        (layout.columns() - 1) * COLUMN + WIDTH + 8,
                        (layout.rows() - 1) * ROW + HEIGHT + 8,
                        List.copyOf(boxes.values()),
                        curves,
                        vertices.size() - paths.size());
    }

    /** The gravest change at each path of the graph, where one member stands for its group. What holds a change is changed. */
    private static Map<String, Marked> marks(ComparedTarget target) {
        Map<String, Marked> marks = new HashMap<>();
        target.comparison().diff().stacks().forEach((file, diff) -> {
            for (Change change :
                    diff.changes().stream().filter(Change::isResource).toList()) {
                String path = change.name().replaceAll("/(\\d+|\\*)(?=/|$)", "");
                // A member that comes or goes only changes its group.
                Change.Action action = change.name().matches(".*/\\d+") ? Change.Action.CHANGED : change.action();
                marks.merge(
                        file + "/" + path,
                        new Marked(action, target.items().getOrDefault(change, 0)),
                        (first, second) -> second.action().compareTo(first.action()) >= 0 ? second : first);
                for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
                    marks.putIfAbsent(
                            file + "/" + path.substring(0, slash),
                            new Marked(Change.Action.CHANGED, target.items().getOrDefault(change, 0)));
                }
            }
        });
        return marks;
    }

    /** From the earlier side it takes only what the later lacks. */
    private static void add(
            Map<String, StackInputs> stacks,
            Map<String, Marked> marks,
            boolean earlier,
            Map<String, ResourceGraph.Vertex> vertices,
            Map<List<String>, Boolean> edges) {
        stacks.forEach((file, stack) -> {
            ResourceGraph graph = ResourceGraph.of(Map.of(file, stack));
            Set<String> known = Set.copyOf(vertices.keySet());
            Map<List<String>, Boolean> found = new LinkedHashMap<>();
            Deque<ResourceGraph.Vertex> waiting = new ArrayDeque<>();
            graph.resources().stream()
                    .filter(vertex -> marks.containsKey(file + "/" + vertex.path()) || (vertex.created() && !earlier))
                    .forEach(waiting::add);
            while (!waiting.isEmpty()) {
                ResourceGraph.Vertex vertex = waiting.remove();
                vertices.putIfAbsent(file + "/" + vertex.path(), vertex);
                for (ResourceGraph.Vertex inner : vertex.inside()) {
                    if (marks.containsKey(file + "/" + inner.path())) {
                        waiting.add(inner);
                        found.put(List.of(file + "/" + inner.path(), file + "/" + vertex.path()), false);
                    }
                }
            }
            graph.edges()
                    .forEach(edge -> found.put(
                            List.of(
                                    file + "/" + edge.from().path(),
                                    file + "/" + edge.to().path()),
                            edge.usesValue()));
            found.keySet().removeIf(known::containsAll);
            edges.putAll(found);
        });
    }

    private static Box box(ResourceGraph.Vertex vertex, int x, int y, @Nullable Marked mark, Withheld withheld) {
        String name = withheld.text(vertex.name())
                + (vertex.size().isPresent() ? " ×" + vertex.size().getAsLong() : "");
        String type = vertex.type().substring(vertex.type().lastIndexOf(':') + 1);
        String action = mark == null
                ? ""
                : ReviewPage.sign(mark.action()) + " " + mark.action().label();
        return new Box(
                x,
                y,
                Wording.clipped(name, LETTERS),
                Wording.clipped(mark == null ? type : action + " · " + type, LETTERS + 4),
                withheld.text(vertex.path()) + " (" + vertex.type() + ")"
                        + (mark == null ? "" : ": " + mark.action().label()),
                mark == null ? "same" : ReviewPage.tone(mark.action()),
                mark == null ? 0 : mark.item());
    }

    private static Curve curve(Box from, Box to, boolean usesValue) {
        int middle = (to.x() + WIDTH + from.x()) / 2;
        int start = to.y() + HEIGHT / 2;
        int end = from.y() + HEIGHT / 2;
        String path = String.format(
                Locale.ROOT,
                "M%d %dC%d %d %d %d %d %d",
                to.x() + WIDTH,
                start,
                middle,
                start,
                middle,
                end,
                from.x(),
                end);
        return new Curve(path, (usesValue ? "uses" : "waits") + (from.item() + to.item() > 0 ? " near" : ""));
    }
}
