package dev.stackc.playbook.state;

import dev.stackc.inventory.InventoryHost;
import dev.stackc.value.Dict;
import dev.stackc.value.Undefined;
import dev.stackc.vars.Secrets;
import dev.stackc.vars.Tier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that a run has learnt of one host. It lasts from play to play. */
public final class HostState {
    private final InventoryHost host;
    private final Assignments added;
    private final Assignments doubtedByGroups;
    private final Assignments facts;
    private final List<Tier> included = new ArrayList<>();
    private final Dict cached = new Dict();
    private final Map<String, Undefined> gathered = new LinkedHashMap<>();
    private final HostFiles files;
    private @Nullable Undefined unknownName;
    private @Nullable Undefined unknownGroups;

    HostState(InventoryHost host, Secrets secrets, HostFiles files) {
        this.host = host;
        this.added = new Assignments(secrets);
        this.facts = new Assignments(secrets);
        this.doubtedByGroups = new Assignments(secrets);
        this.files = files;
    }

    public InventoryHost host() {
        return host;
    }

    public String name() {
        return host.name();
    }

    /** What {@code add_host} gave it. */
    public Assignments added() {
        return added;
    }

    /** The variables of the groups that it may be in, each as an unknown. */
    public Assignments doubtedByGroups() {
        return doubtedByGroups;
    }

    /** What {@code set_fact} and {@code register} gave it. */
    public Assignments facts() {
        return facts;
    }

    /** What {@code include_vars} gave it, the earliest first. */
    public List<Tier> included() {
        return included;
    }

    /** What takes back all that {@code set_fact} and {@code include_vars} give it from now on. */
    public Runnable undoing() {
        Runnable ofFacts = facts.undoing();
        List<Tier> before = List.copyOf(included);
        return () -> {
            ofFacts.run();
            included.clear();
            included.addAll(before);
        };
    }

    /** The facts that were set with {@code cacheable}, which {@code ansible_facts} holds too. */
    public Dict cached() {
        return cached;
    }

    /** For each start of a name, such as {@code ansible_}, the task that would have gathered those facts. */
    public Map<String, Undefined> gathered() {
        return gathered;
    }

    public HostFiles files() {
        return files;
    }

    /** Set on the host that stands for all those whose names are not known. */
    public @Nullable Undefined unknownName() {
        return unknownName;
    }

    void standForUnknownHosts(Undefined cause) {
        unknownName = cause;
        unknownGroups = cause;
    }

    /** Why it is not known which groups it is in, if it is not. */
    public @Nullable Undefined unknownGroups() {
        return unknownGroups;
    }

    void doubtGroups(Undefined cause) {
        unknownGroups = cause;
    }
}
