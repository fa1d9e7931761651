package dev.stackc.playbook.model;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One play. Its roles and handlers grow as it includes roles. */
public final class Play {
    final List<Role> roles = new ArrayList<>();
    final List<Task> handlers = new ArrayList<>();
    final List<List<PlayStep>> sections = new ArrayList<>();

    private final MapNode written;
    private final Enclosure enclosure;
    private final List<Tier> vars;
    private final List<Tier> roleDefaults = new ArrayList<>();
    private final List<Tier> roleVars = new ArrayList<>();

    Play(MapNode written, Enclosure enclosure, List<Tier> vars) {
        this.written = written;
        this.enclosure = enclosure;
        this.vars = vars;
    }

    void addRole(Role role, boolean isPublic) {
        roles.add(role);
        if (isPublic) {
            export(role.exportedDefaults(), roleDefaults);
            export(role.exportedVars(), roleVars);
        }
    }

    /** Only a tier's last place counts, so a role that a loop includes again adds nothing. */
    private static void export(List<Tier> tiers, List<Tier> into) {
        for (Tier tier : tiers) {
            into.removeIf(known -> known instanceof Layer one
                    && tier instanceof Layer other
                    && one.variables().equals(other.variables()));
            into.add(tier);
        }
    }

    /** One of its own keywords; null where it is absent or empty. */
    public @Nullable Node own(String keyword) {
        Node value = written.get(keyword);
        return value == null || value.isNull() ? null : value;
    }

    public Node hosts() {
        return Objects.requireNonNull(own("hosts"));
    }

    public Enclosure enclosure() {
        return enclosure;
    }

    /** Ansible's {@code playbook_dir}. */
    public Path folder() {
        return enclosure.folder();
    }

    public List<Tier> vars() {
        return vars;
    }

    public List<Role> roles() {
        return Collections.unmodifiableList(roles);
    }

    /** Of the roles whose variables are public. */
    public List<Tier> roleDefaults() {
        return roleDefaults;
    }

    public List<Tier> roleVars() {
        return roleVars;
    }

    public List<Task> handlers() {
        return Collections.unmodifiableList(handlers);
    }

    /** {@code pre_tasks}, the roles with {@code tasks}, and {@code post_tasks}. Handlers run after each. */
    public List<List<PlayStep>> sections() {
        return sections;
    }
}
