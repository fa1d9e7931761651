package dev.stackc.playbook.run;

import dev.stackc.document.Node;
import dev.stackc.inventory.HostSelection;
import dev.stackc.inventory.Inventory;
import dev.stackc.inventory.InventoryHost;
import dev.stackc.playbook.model.Play;
import dev.stackc.playbook.rule.PlaybookInvalid;
import dev.stackc.playbook.scope.TaskScope;
import dev.stackc.playbook.state.HostState;
import dev.stackc.playbook.state.RunState;
import dev.stackc.source.Fault;
import dev.stackc.value.Comparison;
import dev.stackc.value.ListValue;
import dev.stackc.value.Omit;
import dev.stackc.value.Sequence;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The hosts of one play, in its order and batches. Some may be there only perhaps. */
final class PlayHosts {
    private final RunState run;
    private final Play play;
    private final TaskScope scope;
    private final List<HostState> hosts = new ArrayList<>();
    private final Map<HostState, Undefined> doubts = new LinkedHashMap<>();

    PlayHosts(RunState run, Play play, TaskScope scope) {
        this.run = run;
        this.play = play;
        this.scope = scope;
        try {
            choose(terms(scope.value(play.hosts())));
        } catch (Fault fault) {
            Undefined cause = run.unknowns().causeOf(fault.orAt(play.hosts().span()));
            if (cause == null) {
                throw fault.orAt(play.hosts().span());
            }
            hosts.add(run.unknownHost(cause, play.hosts().span()));
            doubts.put(hosts.get(0), cause);
        }
    }

    private static List<String> terms(Value pattern) {
        List<String> terms = new ArrayList<>();
        if (pattern instanceof Sequence) {
            for (Value each : pattern.iterate()) {
                terms.addAll(terms(each));
            }
        } else {
            terms.addAll(HostSelection.terms(pattern.str()));
        }
        return terms;
    }

    private void choose(List<String> terms) {
        HostSelection selection = new HostSelection(run.inventory());
        List<InventoryHost> chosen = selection.of(terms);
        List<String> limit = terms(ListValue.ofStrings(run.wanted().limit()));
        if (!limit.isEmpty()) {
            chosen.retainAll(new HashSet<>(selection.of(limit)));
        }
        for (InventoryHost host : chosen) {
            hosts.add(run.state(host));
        }
        Set<HostState> certain = new HashSet<>(hosts);
        for (String term : terms) {
            boolean excludes = term.startsWith("!");
            String name = term.replaceFirst("^[!&]", "").replaceFirst("(?<=.)\\[[-0-9:]+]$", "");
            boolean isHost = run.inventory().hostNames().contains(name) || Inventory.isLocalName(name);
            (isHost ? Map.<HostState, Undefined>of() : run.doubtedGroups().possibleMembers(name))
                    .forEach((host, cause) -> {
                        if (certain.contains(host) == excludes
                                && doubts.putIfAbsent(host, cause) == null
                                && !excludes) {
                            hosts.add(host);
                        }
                    });
        }
    }

    /** {@code shuffle} keeps the inventory's order, which is one of those that it may give. */
    private List<HostState> ordered() {
        List<HostState> ordered = new ArrayList<>(hosts);
        Node written = play.own("order");
        String order = written == null ? "inventory" : scope.value(written).str();
        if (written != null
                && !List.of("inventory", "reverse_inventory", "sorted", "reverse_sorted", "shuffle")
                        .contains(order)) {
            throw new Fault(PlaybookInvalid.RULE, written.span(), "\"" + order + "\" is no order of hosts");
        }
        if (order.endsWith("sorted")) {
            ordered.sort(Comparator.comparing(HostState::name, Comparison::compareText));
        }
        if (order.startsWith("reverse")) {
            Collections.reverse(ordered);
        }
        return ordered;
    }

    /** In the inventory's order, whatever the play's is. */
    List<HostState> hosts() {
        return hosts;
    }

    @Nullable
    Undefined doubtOf(HostState host) {
        Undefined doubt = doubts.get(host);
        return doubt == null
                ? null
                : doubt.note(() -> "it decides the hosts of the play at "
                        + play.hosts().span().location());
    }

    @Nullable
    Undefined anyDoubt() {
        return doubts.isEmpty() ? null : doubts.values().iterator().next();
    }

    /** The last size of {@code serial} holds for all further batches. */
    List<List<HostState>> batches() {
        Node written = play.own("serial");
        Value serial = written == null ? Omit.OMIT : scope.value(written);
        List<Value> sizes =
                serial instanceof Sequence ? serial.iterate() : serial instanceof Omit ? List.of() : List.of(serial);
        List<HostState> ordered = ordered();
        List<List<HostState>> batches = new ArrayList<>();
        for (int start = 0; start < hosts.size(); ) {
            long size = sizes.isEmpty()
                    ? 0
                    : size(
                            sizes.get(Math.min(batches.size(), sizes.size() - 1))
                                    .str(),
                            Objects.requireNonNull(written));
            int end = size <= 0 ? hosts.size() : (int) Math.min(hosts.size(), start + size);
            batches.add(ordered.subList(start, end));
            start = end;
        }
        return batches;
    }

    private long size(String text, Node written) {
        if (!text.matches("-?[0-9]{1,9}%?")) {
            throw new Fault(
                    PlaybookInvalid.RULE,
                    written.span(),
                    "serial takes numbers and percentages, and \"" + text + "\" is neither");
        }
        long number = Long.parseLong(text.replace("%", ""));
        return text.endsWith("%") ? Math.max(1, (long) (number / 100.0 * hosts.size())) : number;
    }
}
