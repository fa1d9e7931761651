package dev.stackc.check.inventory;

import dev.stackc.check.Reporter;
import dev.stackc.check.inventory.rule.InventoryCycle;
import dev.stackc.source.Cycles;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
    void reportCycles(Reporter reporter) {
        for (Span written : holdersOfAll) {
            reporter.report(InventoryCycle.RULE, written, "\"all\" holds every group, so no group can hold it");
        }
        Cycles.find(
                children.keySet(),
                group -> children.getOrDefault(group, Map.of()),
                (cycle, written) -> reporter.report(
                        InventoryCycle.RULE,
                        written,
                        "a group holds itself: " + Cycles.describe(cycle, group -> group)));
    }
}
