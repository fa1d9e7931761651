package dev.stackc.check.inventory;

import dev.stackc.check.Reporter;
import dev.stackc.source.Span;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Which groups hold which, for finding cycles. */
final class GroupGraph {
    private final Map<String, Map<String, Span>> children = new LinkedHashMap<>();

    void addChild(String parent, String child, Span written) {
        children.computeIfAbsent(parent, name -> new LinkedHashMap<>()).putIfAbsent(child, written);
    }

    /** Reports each cycle at the line that closes it. */
    void reportCycles(Reporter reporter) {
        Set<String> done = new HashSet<>();
        for (String group : children.keySet()) {
            visit(group, new LinkedHashSet<>(), done, reporter);
        }
    }

    private void visit(String group, Set<String> path, Set<String> done, Reporter reporter) {
        if (!done.add(group)) {
            return;
        }
        path.add(group);
        children.getOrDefault(group, Map.of()).forEach((child, written) -> {
            if (path.contains(child)) {
                String chain =
                        path.stream().dropWhile(each -> !each.equals(child)).collect(Collectors.joining(" -> "));
                reporter.report(InventoryRule.CYCLE, written, "a group holds itself: " + chain + " -> " + child);
            } else if (child.equals("all")) {
                reporter.report(InventoryRule.CYCLE, written, "\"all\" holds every group, so no group can hold it");
            } else {
                visit(child, path, done, reporter);
            }
        });
        path.remove(group);
    }
}
