package dev.stackc.playbook.state;

import dev.stackc.filter.path.Wildcard;
import dev.stackc.source.Budget;
import dev.stackc.value.Undefined;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The memberships that hang on an unknown, after an {@code add_host} or {@code group_by} that we could not follow. */
public final class DoubtedGroups {
    private final Map<String, Map<HostState, Undefined>> byPattern = new LinkedHashMap<>();

    /** A host may be in the group that a pattern names; {@code *} marks what is not known of the name. */
    public void add(String pattern, HostState host, Undefined cause) {
        byPattern.computeIfAbsent(pattern, key -> new LinkedHashMap<>()).putIfAbsent(host, cause);
        host.doubtGroups(cause);
    }

    /** The hosts that may be in the groups that a name or wildcard stands for. */
    public Map<HostState, Undefined> possibleMembers(String name) {
        if (byPattern.isEmpty()) {
            return Map.of();
        }
        Map<HostState, Undefined> members = new LinkedHashMap<>();
        byPattern.forEach((pattern, hosts) -> {
            boolean open = pattern.contains("*");
            boolean matches = open
                    ? !name.equals("all") && new Wildcard(pattern, new Budget()).matches(name)
                    : pattern.equals(name);
            if (matches || name.startsWith("~") || new Wildcard(name, new Budget()).matches(pattern)) {
                members.putAll(hosts);
            }
        });
        return members;
    }

    /** Why the hosts of a group are not known, or null. */
    public @Nullable Undefined doubtOf(String group) {
        Map<HostState, Undefined> members = possibleMembers(group);
        return members.isEmpty() ? null : members.values().iterator().next();
    }
}
