package dev.stackc.inventory;

import dev.stackc.inventory.rule.InventoryCycle;
import dev.stackc.source.Cycles;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Which groups hold which, for finding cycles. */
final class GroupGraph {
    private final Map<String, Map<String, Span>> children = new LinkedHashMap<>();
    private final List<Span> holdersOfAll = new ArrayList<>();

    void addChild(String parent, String child, Span written) {
        if (child.equals("all")) {
            holdersOfAll.add(written);
        } else {
            children.computeIfAbsent(parent, name -> new LinkedHashMap<>()).putIfAbsent(child, written);
        }
    }

    /** Reports each cycle at the line that closes it. */
    void reportCycles(Consumer<Diagnostic> findings) {
        for (Span written : holdersOfAll) {
            findings.accept(
                    Diagnostic.of(InventoryCycle.RULE, written, "\"all\" holds every group, so no group can hold it"));
        }
        if (children.isEmpty()) {
            return;
        }
        Cycles.find(
                children.keySet(),
                group -> children.getOrDefault(group, Map.of()),
                (cycle, written) -> findings.accept(Diagnostic.of(
                        InventoryCycle.RULE,
                        written,
                        "a group holds itself: " + Cycles.describe(cycle, group -> group))));
    }
}
