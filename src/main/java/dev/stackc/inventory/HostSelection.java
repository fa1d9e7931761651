package dev.stackc.inventory;

import dev.stackc.filter.path.Wildcard;
import dev.stackc.python.regex.PythonRegex;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The hosts that a pattern stands for, as in a play's {@code hosts} and in {@code --limit}. */
public final class HostSelection {
    private static final Pattern TERM = Pattern.compile("(?:[^\\s:\\[\\]]|\\[[^]]*])++");
    private static final Pattern SUBSCRIPT = Pattern.compile("(.+)\\[(?:(-?[0-9]{1,9})|([0-9]{1,9})[:-]([0-9]{0,9}))]");

    private final Inventory inventory;

    public HostSelection(Inventory inventory) {
        this.inventory = inventory;
    }

    /** The parts of a pattern. Commas part them, or else colons and spaces do. */
    public static List<String> terms(String pattern) {
        List<String> terms = new ArrayList<>();
        if (pattern.contains(",")) {
            for (String term : pattern.split(",", -1)) {
                if (!term.isBlank()) {
                    terms.add(term.strip());
                }
            }
        } else if (pattern.contains(":")
                && pattern.matches("[0-9a-fA-F:]*::[0-9a-fA-F:]*|([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}")) {
            terms.add(pattern);
        } else {
            Matcher term = TERM.matcher(pattern);
            while (term.find()) {
                terms.add(term.group());
            }
        }
        return terms;
    }

    /** Whatever their order, the plain terms are joined first, then {@code &} and {@code !} narrow them. */
    public List<InventoryHost> of(List<String> terms) {
        Set<InventoryHost> hosts = new LinkedHashSet<>();
        List<String> narrowing = new ArrayList<>();
        for (String term : terms) {
            if (term.startsWith("&") || term.startsWith("!")) {
                narrowing.add(term);
            } else if (inventory.hostNames().contains(term)) {
                hosts.add(Objects.requireNonNull(inventory.host(term)));
            } else {
                hosts.addAll(matching(term));
            }
        }
        if (narrowing.size() == terms.size() && !terms.isEmpty()) {
            hosts.addAll(inventory.members(inventory.all()));
        }
        for (String term : narrowing) {
            Set<InventoryHost> named = new HashSet<>(matching(term.substring(1)));
            hosts.removeIf(host -> named.contains(host) == term.startsWith("!"));
        }
        return new ArrayList<>(hosts);
    }

    private List<InventoryHost> matching(String term) {
        Matcher subscript = SUBSCRIPT.matcher(term);
        if (term.startsWith("~") || !subscript.matches()) {
            return named(term);
        }
        List<InventoryHost> hosts = named(subscript.group(1));
        if (hosts.isEmpty()) {
            return hosts;
        }
        int start = Integer.parseInt(subscript.group(subscript.group(2) != null ? 2 : 3));
        String last = subscript.group(4);
        if (last != null && (last.isEmpty() || Integer.parseInt(last) > 0)) {
            int end = last.isEmpty() ? hosts.size() : Math.min(hosts.size(), Integer.parseInt(last) + 1);
            return hosts.subList(Math.min(start, end), end);
        }
        if (start >= hosts.size() || -start > hosts.size()) {
            throw Fault.evaluation("no host matches " + term + ": " + subscript.group(1) + " has only " + hosts.size());
        }
        return List.of(hosts.get(Math.floorMod(start, hosts.size())));
    }

    private List<InventoryHost> named(String term) {
        List<InventoryHost> hosts = new ArrayList<>();
        List<String> groups = among(inventory.groupNames(), term);
        for (String group : groups) {
            hosts.addAll(inventory.members(Objects.requireNonNull(inventory.group(group))));
        }
        if (groups.isEmpty() || term.startsWith("~") || term.contains(".") || Wildcard.appearsIn(term)) {
            for (String host : among(inventory.hostNames(), term)) {
                hosts.add(Objects.requireNonNull(inventory.host(host)));
            }
        }
        if (hosts.isEmpty() && Inventory.isLocalName(term)) {
            hosts.add(Objects.requireNonNull(inventory.host(term)));
        }
        return hosts;
    }

    private static List<String> among(Set<String> names, String term) {
        if (!term.startsWith("~") && !Wildcard.appearsIn(term)) {
            return names.contains(term) ? List.of(term) : List.of();
        }
        Predicate<String> matches = term.startsWith("~")
                ? PythonRegex.compile(term.substring(1), false, false)::matchesStart
                : new Wildcard(term, new Budget())::matches;
        return names.stream().filter(matches).toList();
    }
}
