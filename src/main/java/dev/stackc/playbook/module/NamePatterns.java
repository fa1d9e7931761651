package dev.stackc.playbook.module;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.playbook.model.Enclosure;
import dev.stackc.playbook.model.Task;
import dev.stackc.playbook.state.Unknowns;
import java.util.ArrayList;
import java.util.List;

/** What can be told from its text alone of a name that hangs on an unknown. */
public final class NamePatterns {
    private NamePatterns() {}

    /** Patterns with {@code *} for what is not known. A name that is just the loop's item is any text in the loop. */
    public static List<String> of(Task task, Node name) {
        String pattern = Unknowns.pattern(name.toValue().str());
        MapNode.Entry loop = task.loop();
        if (!pattern.equals("*") || loop == null) {
            return List.of(pattern);
        }
        List<String> patterns = new ArrayList<>();
        collect(loop.value(), List.of(""), patterns);
        return patterns.isEmpty() ? List.of(pattern) : patterns;
    }

    private static void collect(Node node, List<String> folders, List<String> patterns) {
        if (node.string() != null) {
            folders.forEach(folder ->
                    patterns.add(folder + Unknowns.pattern(node.toValue().str())));
        }
        node.items().forEach(item -> collect(item, folders, patterns));
        Node files = node.get("files");
        if (files != null) {
            List<String> inner = new ArrayList<>(List.of(""));
            for (Node folder : Enclosure.listed(node.get("paths"))) {
                // Such a path starts at a role or the playbook, which are searched anyway.
                inner.add(Unknowns.pattern(folder.toValue().str()).replaceFirst("^\\*/", "") + "/");
            }
            collect(files, inner, patterns);
        }
    }
}
