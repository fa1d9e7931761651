package dev.stackc.cli.report.review;

import dev.stackc.cli.report.Paint;
import dev.stackc.review.graph.ResourceGraph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a resource graph for Mermaid and for Graphviz. Names appear only inside escaped labels. */
public final class GraphText {
    /** A group's arrows have its colour, so that each can be followed where they cross. */
    private static final List<String> COLOURS =
            List.of("#1f6fb2", "#c2571a", "#2e8540", "#8e44ad", "#b03060", "#00838f");

    private GraphText() {}

    public static String mermaid(ResourceGraph graph) {
        StringBuilder text = new StringBuilder("flowchart LR\n  classDef absent stroke-dasharray:4 4,color:#888\n");
        mermaid(graph.resources(), "  ", text);
        for (ResourceGraph.Edge edge : graph.edges()) {
            text.append("  ").append(edge.from().id()).append(edge.usesValue() ? " --> " : " -.-> ");
            text.append(edge.to().id()).append('\n');
        }
        return text.toString();
    }

    private static void mermaid(List<ResourceGraph.Vertex> resources, String indent, StringBuilder text) {
        for (ResourceGraph.Vertex resource : resources) {
            text.append(indent);
            if (resource.inside().isEmpty()) {
                text.append(resource.id()).append("[\"").append(entities(title(resource)));
                text.append("<br>")
                        .append(entities(resource.type()))
                        .append(resource.created() ? "\"]\n" : "\"]:::absent\n");
            } else {
                text.append("subgraph ")
                        .append(resource.id())
                        .append("[\"")
                        .append(entities(title(resource)))
                        .append("\"]\n");
                mermaid(resource.inside(), indent + "  ", text);
                text.append(indent).append("end\n");
            }
        }
    }

    /** Mermaid reads labels as Markdown and HTML, so all but plain words become numbered entities. */
    private static String entities(String text) {
        int[] points = Paint.printable(text).codePoints().toArray();
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < points.length; i++) {
            boolean inWord = i > 0 && i + 1 < points.length && Character.isLetterOrDigit(points[i - 1]);
            boolean joins = inWord && "_-. ".indexOf(points[i]) >= 0;
            boolean scopes = points[i] == ':'
                    && i > 0
                    && (points[i - 1] == ':' || (i + 1 < points.length && points[i + 1] == ':'));
            if (Character.isLetterOrDigit(points[i]) || joins || scopes || points[i] == '\u00D7') {
                safe.appendCodePoint(points[i]);
            } else {
                safe.append('#').append(points[i]).append(';');
            }
        }
        return safe.toString();
    }

    public static String dot(String name, ResourceGraph graph) {
        StringBuilder text = new StringBuilder("digraph \"" + escaped(name) + "\" {\n");
        text.append("  graph [rankdir=LR, ranksep=0.6, nodesep=0.2, fontname=Helvetica];\n");
        text.append(
                "  node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=Helvetica, fontsize=11];\n");
        text.append("  edge [color=gray45, arrowsize=0.7];\n");
        Map<String, String> colours = new HashMap<>();
        dot(graph.resources(), "  ", colours, text);
        for (ResourceGraph.Edge edge : graph.edges()) {
            List<String> style = new ArrayList<>(edge.usesValue() ? List.of() : List.of("style=dashed"));
            if (!edge.from().created()) {
                style.add("color=gray80");
            } else if (colours.containsKey(edge.from().id())) {
                style.add("color=\"" + colours.get(edge.from().id()) + "\", minlen=3");
            }
            text.append("  ")
                    .append(edge.from().id())
                    .append(" -> ")
                    .append(edge.to().id());
            text.append(style.isEmpty() ? "" : " [" + String.join(", ", style) + "]")
                    .append(";\n");
        }
        return text.append("}\n").toString();
    }

    /** A group's own node stands at the right of its frame, so that its arrows cross none of its members. */
    private static void dot(
            List<ResourceGraph.Vertex> resources, String indent, Map<String, String> colours, StringBuilder text) {
        for (ResourceGraph.Vertex resource : resources) {
            String node =
                    resource.id() + " [label=\"" + escaped(title(resource)) + "\\n" + escaped(resource.type()) + "\"";
            if (resource.inside().isEmpty()) {
                text.append(indent).append(node);
                text.append(
                        resource.created() ? "];\n" : ", style=\"rounded,dashed\", color=gray55, fontcolor=gray45];\n");
                continue;
            }
            String inner = indent + "  ";
            String colour = COLOURS.get(colours.size() % COLOURS.size());
            colours.put(resource.id(), colour);
            text.append(indent)
                    .append("subgraph cluster_")
                    .append(resource.id())
                    .append(" {\n");
            text.append(inner)
                    .append("graph [style=\"rounded,filled\", color=\"" + colour + "\", fillcolor=gray97];\n");
            text.append(inner).append(node).append(", fillcolor=\"" + colour + "\", penwidth=0, fontcolor=white];\n");
            dot(resource.inside(), inner, colours, text);
            for (ResourceGraph.Vertex member : resource.inside()) {
                text.append(inner).append(member.id()).append(" -> ").append(resource.id());
                text.append(" [style=invis, weight=0];\n");
            }
            text.append(indent).append("}\n");
        }
    }

    private static String escaped(String text) {
        return Paint.printable(text).replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
    }

    private static String title(ResourceGraph.Vertex resource) {
        return resource.name()
                + (resource.size().isPresent() ? " \u00D7" + resource.size().getAsLong() : "");
    }
}
