package dev.stackc.inventory;

import dev.stackc.document.MapNode;
import dev.stackc.document.Nodes;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.value.Comparison;
import dev.stackc.value.Int;
import dev.stackc.value.Str;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hosts and their groups, in Ansible's order. A play adds to it, so it belongs to one run. */
public final class Inventory {
    private static final List<String> LOCAL_NAMES = List.of("localhost", "127.0.0.1", "::1");

    private final Map<String, InventoryHost> hosts = new LinkedHashMap<>();
    private final Map<String, InventoryGroup> groups = new LinkedHashMap<>();
    private final Set<InventoryHost> unsettledHosts = new LinkedHashSet<>();
    private final List<InventoryGroup> unsettledGroups = new ArrayList<>();
    private final Map<InventoryGroup, List<InventoryHost>> members = new HashMap<>();
    private final InventoryGroup all;
    private final InventoryGroup ungrouped;
    private @Nullable InventoryHost localhost;
    private boolean depthsKnown;
    private int changes;

    public Inventory() {
        all = addGroup("all");
        ungrouped = addGroup("ungrouped");
        addChild(all, ungrouped);
    }

    public static boolean isLocalName(String name) {
        return LOCAL_NAMES.contains(name);
    }

    /** Grows whenever a host, a group or a membership is added. */
    public int changes() {
        return changes;
    }

    public InventoryGroup all() {
        return all;
    }

    public @Nullable InventoryGroup group(String name) {
        return groups.get(name);
    }

    public Set<String> groupNames() {
        return Collections.unmodifiableSet(groups.keySet());
    }

    /** Without the implicit {@code localhost}. */
    public Set<String> hostNames() {
        return Collections.unmodifiableSet(hosts.keySet());
    }

    /** A listed host, or the implicit {@code localhost}. */
    public @Nullable InventoryHost host(String name) {
        InventoryHost host = hosts.get(name);
        if (host != null || !isLocalName(name)) {
            return host;
        }
        if (localhost == null) {
            localhost =
                    InventoryHost.outside(name, SourceFile.of("inventory", name).firstLine());
        }
        return localhost;
    }

    public InventoryGroup addGroup(String name) {
        InventoryGroup group = groups.get(name);
        if (group == null) {
            group = new InventoryGroup(name);
            groups.put(name, group);
            unsettledGroups.add(group);
            changed();
        }
        return group;
    }

    /** The port counts only where the host is new. */
    public InventoryHost addHost(String name, @Nullable Integer port, Span written, @Nullable Path source) {
        InventoryHost host = hosts.get(name);
        if (host != null) {
            return host;
        }
        if (hosts.size() >= Limit.HOSTS.maximum()) {
            throw Limit.HOSTS.exceeded().orAt(written);
        }
        host = new InventoryHost(name, written, source, false);
        if (port != null) {
            host.variables()
                    .set(new MapNode.Entry(
                            Nodes.scalar(Str.of("ansible_port"), written), Nodes.scalar(Int.of(port), written)));
        }
        hosts.put(name, host);
        unsettledHosts.add(host);
        localhost = localhost == null && isLocalName(name) ? host : localhost;
        changed();
        return host;
    }

    /** Whether the host is new to the group. */
    public boolean addMember(InventoryGroup group, InventoryHost host) {
        if (!group.hosts.add(host)) {
            return false;
        }
        host.memberOf.add(group);
        unsettledHosts.add(host);
        changed();
        return true;
    }

    public void addChild(InventoryGroup parent, InventoryGroup child) {
        if (!child.equals(all) && parent.children.add(child)) {
            child.parents.add(parent);
            depthsKnown = false;
            changed();
        }
    }

    private void changed() {
        changes++;
        if (!members.isEmpty()) {
            members.clear();
        }
    }

    /** The hosts of a group and of all below it, level by level. */
    public List<InventoryHost> members(InventoryGroup group) {
        settle();
        List<InventoryHost> known = members.get(group);
        if (known == null) {
            Set<InventoryHost> found = new LinkedHashSet<>();
            for (InventoryGroup each : reached(List.of(group), true)) {
                for (InventoryHost host : each.hosts) {
                    if (!host.isImplicit() || !group.equals(all)) {
                        found.add(host);
                    }
                }
            }
            known = List.copyOf(found);
            members.put(group, known);
        }
        return known;
    }

    /** A host's groups but {@code all}, the one whose variables win last: by depth, then priority, then name. */
    public List<InventoryGroup> groupsOf(InventoryHost host) {
        settle();
        List<InventoryGroup> found = reached(host.memberOf, false);
        found.remove(all);
        if (found.size() > 1) {
            measureDepths();
            found.sort(Inventory::precedence);
        }
        return found;
    }

    /** The group and all that hold it. */
    public List<InventoryGroup> withAncestors(InventoryGroup group) {
        settle();
        return reached(List.of(group), false);
    }

    private static int precedence(InventoryGroup one, InventoryGroup other) {
        if (one.depth != other.depth) {
            return Integer.compare(one.depth, other.depth);
        }
        return one.priority != other.priority
                ? Long.compare(one.priority, other.priority)
                : Comparison.compareText(one.name(), other.name());
    }

    private static List<InventoryGroup> reached(Collection<InventoryGroup> from, boolean downwards) {
        Set<InventoryGroup> seen = new HashSet<>(from);
        List<InventoryGroup> order = new ArrayList<>(from);
        for (int i = 0; i < order.size(); i++) {
            for (InventoryGroup next : downwards ? order.get(i).children : order.get(i).parents) {
                if (seen.add(next)) {
                    order.add(next);
                }
            }
        }
        return order;
    }

    /** A group is measured once all its parents are, so a cycle is never entered. */
    private void measureDepths() {
        if (depthsKnown) {
            return;
        }
        Map<InventoryGroup, Integer> parentsSeen = new HashMap<>();
        List<InventoryGroup> measured = new ArrayList<>(List.of(all));
        for (int i = 0; i < measured.size(); i++) {
            for (InventoryGroup child : measured.get(i).children) {
                child.depth = Math.max(child.depth, measured.get(i).depth + 1);
                int seen = parentsSeen.getOrDefault(child, 0) + 1;
                parentsSeen.put(child, seen);
                if (seen == child.parents.size()) {
                    measured.add(child);
                }
            }
        }
        depthsKnown = true;
    }

    /** Puts groups without a parent into {@code all}, and keeps in {@code ungrouped} just the hosts of no other group. */
    private void settle() {
        for (InventoryGroup group : unsettledGroups) {
            if (group.parents.isEmpty()) {
                addChild(all, group);
            }
        }
        unsettledGroups.clear();
        if (unsettledHosts.isEmpty()) {
            return;
        }
        for (InventoryHost host : unsettledHosts) {
            boolean grouped = false;
            for (InventoryGroup group : host.memberOf) {
                grouped |= !group.equals(all) && !group.equals(ungrouped);
            }
            if (grouped) {
                ungrouped.hosts.remove(host);
                host.memberOf.remove(ungrouped);
            } else if (!host.isImplicit()) {
                ungrouped.hosts.add(host);
                host.memberOf.add(ungrouped);
            }
        }
        unsettledHosts.clear();
    }
}
