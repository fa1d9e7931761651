package dev.stackc.playbook.model;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.filter.ansible.Switches;
import dev.stackc.value.Value;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One use of a role: its files, and the parameters and keywords that this use gives it. Compared by identity. */
public final class Role {
    final List<Role> dependencies = new ArrayList<>();
    final RoleUse use;
    final List<Tier> ownDefaults = new ArrayList<>();
    final List<Tier> ownVars = new ArrayList<>();

    @Nullable
    Node metadata;

    private final String name;
    private final @Nullable String collection;
    private final Path path;
    private final @Nullable Role parent;
    private @Nullable List<Object> identity;
    private @Nullable List<Tier> exportedDefaults;
    private @Nullable List<Tier> exportedVars;

    Role(RoleUse use, String name, @Nullable String collection, Path path, @Nullable Role parent) {
        this.use = use;
        this.name = name;
        this.collection = collection;
        this.path = path;
        this.parent = parent;
    }

    public String name() {
        return name;
    }

    public @Nullable String collection() {
        return collection;
    }

    public String fullName() {
        return collection == null ? name : collection + "." + name;
    }

    public Path path() {
        return path;
    }

    /** The role that depends on it or includes it. */
    public @Nullable Role parent() {
        return parent;
    }

    public List<Role> dependencies() {
        return Collections.unmodifiableList(dependencies);
    }

    MapNode keywords() {
        return use.keywords();
    }

    boolean isIncluded() {
        return use.options() != null;
    }

    /** Whether an include asks for the very tasks that this use runs. */
    public boolean isUsedAs(RoleUse other) {
        return name.equals(other.name()) && entryPoint(use).equals(entryPoint(other));
    }

    static String entryPoint(RoleUse of) {
        RoleUse.IncludeOptions options = of.options();
        return options == null ? "main" : options.from().getOrDefault("tasks", "main");
    }

    public boolean allowsDuplicates() {
        RoleUse.IncludeOptions options = use.options();
        Node allowed = metadata == null ? null : metadata.get("allow_duplicates");
        return options != null ? options.allowDuplicates() : allowed != null && Switches.isOn(allowed.toValue());
    }

    /** Equal for the uses that Ansible takes for the same, and runs once in a play. */
    public Object identity() {
        if (identity == null) {
            RoleUse.IncludeOptions options = use.options();
            identity = List.of(
                    name,
                    path,
                    use.parameters().toValue(),
                    listed("when"),
                    listed("tags"),
                    listed("vars"),
                    options == null ? "" : List.of(options.from(), options.variablesKey()));
        }
        return identity;
    }

    private List<Value> listed(String keyword) {
        List<Value> values = new ArrayList<>();
        for (Node node : Enclosure.listed(use.keywords().get(keyword))) {
            values.add(node.toValue());
        }
        return values;
    }

    /** What the rest of the play sees of its defaults, those of its dependencies included. */
    List<Tier> exportedDefaults() {
        if (exportedDefaults == null) {
            exportedDefaults = exported(true);
        }
        return exportedDefaults;
    }

    List<Tier> exportedVars() {
        if (exportedVars == null) {
            exportedVars = exported(false);
        }
        return exportedVars;
    }

    private List<Tier> exported(boolean defaults) {
        List<Tier> tiers = ofDependencies(defaults);
        tiers.addAll(defaults ? ownDefaults : ownVars);
        return tiers;
    }

    private List<Tier> ofDependencies(boolean defaults) {
        List<Tier> tiers = new ArrayList<>();
        for (Role dependency : dependencies) {
            tiers.addAll(defaults ? dependency.exportedDefaults() : dependency.exportedVars());
        }
        return tiers;
    }

    /** The defaults as its own tasks see them. */
    public List<Tier> defaults() {
        List<Tier> tiers = ofDependencies(true);
        int start = tiers.size();
        for (Role each = this; each != null; each = each.parent) {
            tiers.addAll(start, each.ownDefaults);
        }
        return tiers;
    }

    /** The variables as its own tasks see them. Only on itself does the {@code vars} keyword beat {@code vars/main.yml}. */
    public List<Tier> vars() {
        List<Tier> tiers = new ArrayList<>();
        for (Role each = parent; each != null; each = each.parent) {
            tiers.addAll(0, each.ownVars);
            tiers.addAll(0, each.use.vars());
        }
        tiers.addAll(exportedVars());
        tiers.addAll(use.vars());
        return tiers;
    }

    public List<Tier> parameters() {
        List<Tier> tiers = new ArrayList<>();
        for (Role each = this; each != null; each = each.parent) {
            tiers.addAll(0, each.ownParameters());
        }
        return tiers;
    }

    List<Tier> ownParameters() {
        return use.parameters().entries().isEmpty()
                ? List.of()
                : List.of(new Layer(use.parameters(), Layer.Reading.TEMPLATED));
    }
}
