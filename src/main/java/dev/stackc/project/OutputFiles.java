package dev.stackc.project;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.template.EngineName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one stack's {@code files:}. */
final class OutputFiles {
    private final Shapes shapes;
    private final List<String> kinds;
    private final Set<String> paths = new HashSet<>();
    private final Set<String> folders = new HashSet<>();

    OutputFiles(Shapes shapes, List<String> kinds) {
        this.kinds = kinds;
        this.shapes = shapes;
    }

    List<OutputFile> read(@Nullable Node node) {
        List<OutputFile> files = new ArrayList<>();
        for (MapNode.Entry entry : shapes.entries(node, "files")) {
            Node body = entry.value();
            String path = path(entry.key());
            if (body instanceof ScalarNode template && !body.isNull()) {
                files.add(new OutputFile(path, template, null, null, null, List.of(), null, null));
                continue;
            }
            shapes.keys(body, "a file", 1, ProjectKeys.FILE);
            ScalarNode template = shapes.scalar(body.get("template"), "template");
            int kind = shapes.choice(body.get("kind"), "kind", kinds);
            int engine = shapes.choice(body.get("engine"), "engine", EngineName.labels());
            List<MapNode.Entry> vars = shapes.entries(body.get("vars"), "a file's vars");
            if (template != null) {
                files.add(new OutputFile(
                        path,
                        template,
                        kind < 0 ? null : kinds.get(kind),
                        engine < 0 ? null : EngineName.named(EngineName.labels().get(engine)),
                        vars.isEmpty() ? null : new MapNode(body.span(), null, vars),
                        shapes.scalars(body.get("when"), "when"),
                        shapes.scalar(body.get("schema"), "schema"),
                        mode(shapes.scalar(body.get("mode"), "mode"))));
            }
        }
        return List.copyOf(files);
    }

    private String path(ScalarNode key) {
        String written = key.text();
        List<String> parts = new ArrayList<>(List.of(written.split("/", -1)));
        boolean leaves =
                written.startsWith("/") || parts.contains("..") || written.contains("\\") || written.startsWith(":", 1);
        parts.removeAll(List.of("", "."));
        String path = String.join("/", parts);
        if (!Shapes.isPrintable(written)) {
            shapes.invalid(key, "the output path holds a character that cannot be printed", null);
            return path;
        }
        if (leaves || parts.isEmpty()) {
            shapes.invalid(
                    key,
                    "the output path \"" + written + "\" leaves the target's folder",
                    "write a relative path with forward slashes and no ..");
            return path;
        }
        boolean clashes = !paths.add(path) || folders.contains(path);
        for (int depth = 1; depth < parts.size(); depth++) {
            String folder = String.join("/", parts.subList(0, depth));
            folders.add(folder);
            clashes |= paths.contains(folder);
        }
        if (clashes) {
            shapes.invalid(key, "the output path \"" + written + "\" clashes with an earlier file or folder", null);
        }
        return path;
    }

    /** Octal digits as typed, so that {@code 0644}, {@code 644} and {@code "0644"} all mean the same. */
    private @Nullable Integer mode(@Nullable ScalarNode node) {
        if (node == null) {
            return null;
        }
        if (!node.text().matches("(0o?)?[0-7]{3}")) {
            shapes.invalid(node, "mode must be three octal digits, such as \"0644\"", null);
            return null;
        }
        return Integer.parseInt(node.text().substring(node.text().length() - 3), 8);
    }
}
