package dev.stackc.explore;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.rule.ProjectInvalid;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a stack's {@code explore:} list. */
final class ListedSwitches {
    static final int MOST_VALUES = 256;

    private ListedSwitches() {}

    /** Leaves out those that {@code -e} sets. Throws a fault for every list that cannot be explored. */
    static List<Switch> of(Target target, OwnValues own) {
        List<Switch> switches = new ArrayList<>();
        List<Diagnostic> faults = new ArrayList<>();
        for (MapNode.Entry entry : target.stack().explore()) {
            Diagnostic fault = fault(entry);
            if (fault != null) {
                faults.add(fault);
            } else if (!own.isFixed(entry.key())) {
                switches.add(new Switch(entry.key(), List.of(), null, choices(entry, own)));
            }
        }
        if (!faults.isEmpty()) {
            throw new Fault(faults);
        }
        return switches;
    }

    private static @Nullable Diagnostic fault(MapNode.Entry entry) {
        int size = entry.value().items().size();
        String name = "\"" + entry.name() + "\"";
        if (size > MOST_VALUES) {
            return Diagnostic.of(
                            ProjectInvalid.RULE,
                            entry.key().span(),
                            name + " has " + size + " values to explore, and the most is " + MOST_VALUES)
                    .note("keep the values on either side of the templates' conditions");
        }
        return size > 0
                ? null
                : Diagnostic.of(
                                ProjectInvalid.RULE,
                                entry.key().span(),
                                entry.value() instanceof ListNode
                                        ? name + " has no values to explore"
                                        : name + " needs a list of values to explore, not "
                                                + entry.value().describe())
                        .note("list the values to try, such as [false, true]");
    }

    private static List<Switch.Choice> choices(MapNode.Entry entry, OwnValues own) {
        Value current = own.value(entry.name(), List.of());
        List<Switch.Choice> choices = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Node item : entry.value().items()) {
            Value value = item.toValue();
            if (seen.add(value.repr())) {
                boolean isOwn = current != null && current.repr().equals(value.repr());
                choices.add(isOwn ? 0 : choices.size(), new Switch.Choice(item, value, false));
            }
        }
        return choices;
    }
}
