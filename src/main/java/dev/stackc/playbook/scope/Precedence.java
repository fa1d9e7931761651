package dev.stackc.playbook.scope;

import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.inventory.InventoryGroup;
import dev.stackc.inventory.InventoryHost;
import dev.stackc.playbook.model.Enclosure;
import dev.stackc.playbook.model.LoadTimeValues;
import dev.stackc.playbook.model.Play;
import dev.stackc.playbook.model.Role;
import dev.stackc.playbook.state.Batch;
import dev.stackc.playbook.state.HostState;
import dev.stackc.playbook.state.RunState;
import dev.stackc.playbook.state.TaskView;
import dev.stackc.source.Fault;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import dev.stackc.vars.MergingTier;
import dev.stackc.vars.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lays out the tiers of a task's variables in Ansible's order, the lowest first. */
public final class Precedence implements LoadTimeValues {
    final RunState run;

    private final boolean merges;
    private final PlayLookups lookups;
    private final VarsFiles varsFiles;
    private final Map<HostState, List<Tier>> ofInventory = new HashMap<>();
    private final Map<InventoryGroup, List<Str>> memberNames = new HashMap<>();
    private int inventoryChanges = -1;
    private @Nullable Path inventoryFolder;
    private @Nullable HostState plainFilesHost;

    public Precedence(RunState run) {
        this.run = run;
        this.merges = run.settings().text("defaults.hash_behaviour", "replace").equals("merge");
        this.lookups = new PlayLookups(run);
        this.varsFiles = new VarsFiles(this);
    }

    /** Whether {@code ansible.cfg} has mappings merged. */
    public boolean merges() {
        return merges;
    }

    @Override
    public Value evaluate(Node node, @Nullable Play play, Enclosure enclosure, List<Tier> given) {
        if (node instanceof ScalarNode text && !JinjaEngine.isTemplate(text.text())) {
            return node.toValue();
        }
        try {
            if (play != null) {
                return scope(Batch.unstarted(play), null, enclosure, List.of()).value(node);
            }
            List<Tier> tiers = new ArrayList<>(given);
            tiers.addAll(run.controller().extraVars());
            tiers.add(new MagicVariables(this, null, null, enclosure, enclosure.folder()));
            return scope(tiers, null, List.of(enclosure.folder())).value(node);
        } catch (Fault fault) {
            throw fault.note(
                    fault.diagnostic().is(TemplateUndefined.RULE)
                            ? "this is worked out before any host runs, so only the play's variables and -e count"
                            : null);
        }
    }

    /**
     * The variables of a task, or of a play as a whole.
     *
     * @param loopVars what a loop sets for one item, which beats all else
     */
    public TaskScope scope(Batch batch, @Nullable HostState host, Enclosure enclosure, List<Tier> loopVars) {
        Play play = batch.play();
        Role role = enclosure.role();
        MagicVariables magic = new MagicVariables(this, host, batch, enclosure, play.folder());
        List<Tier> tiers = new ArrayList<>(48);
        if (host != null) {
            tiers.add(new HostFallbacks(run, host, true));
        }
        tiers.addAll(play.roleDefaults());
        if (role != null) {
            tiers.addAll(role.defaults());
        }
        if (host != null) {
            tiers.addAll(ofInventory(host, play.folder()));
        }
        tiers.addAll(play.vars());
        varsFiles.addTo(tiers, play, host, magic);
        tiers.addAll(play.roleVars());
        if (role != null) {
            tiers.addAll(role.vars());
        }
        tiers.addAll(enclosure.vars());
        if (host != null) {
            tiers.addAll(host.included());
            tiers.add(host.facts());
        }
        if (role != null) {
            tiers.addAll(role.parameters());
        }
        tiers.addAll(enclosure.includeParameters());
        tiers.addAll(run.controller().extraVars());
        merging(tiers).add(magic);
        tiers.addAll(loopVars);
        return scope(tiers, host, enclosure.searchPath(play.folder()));
    }

    TaskScope scope(List<Tier> tiers, @Nullable HostState host, List<Path> searchPath) {
        return new TaskScope(
                run, new TaskView(tiers, searchPath, host == null ? run.controllerFiles() : host.files(), lookups));
    }

    /** What {@code hostvars} holds for a host: nothing of the play or its roles. */
    List<Tier> ofOtherHost(HostState host, Path folder) {
        List<Tier> tiers = new ArrayList<>();
        tiers.add(new HostFallbacks(run, host, false));
        tiers.addAll(ofInventory(host, folder));
        tiers.addAll(host.included());
        tiers.add(host.facts());
        tiers.addAll(run.controller().extraVars());
        merging(tiers).add(new MagicVariables(this, host, null, null, folder));
        return tiers;
    }

    /** A host's variables for a stack of plain files, whose own variables all go above them. */
    public List<Tier> ofPlainFiles(HostState host, Path folder) {
        plainFilesHost = host;
        List<Tier> tiers = new ArrayList<>(List.of(new HostFallbacks(run, host, true)));
        tiers.addAll(ofInventory(host, folder));
        merging(tiers).add(new MagicVariables(this, host, null, null, folder));
        return tiers;
    }

    boolean isForPlainFiles(@Nullable HostState host) {
        return host != null && host.equals(plainFilesHost);
    }

    private List<Tier> merging(List<Tier> tiers) {
        if (merges) {
            tiers.replaceAll(tier -> tier instanceof GivenVariables ? tier : new MergingTier(tier));
        }
        return tiers;
    }

    private void forgetIfChanged(@Nullable Path folder) {
        if (inventoryChanges != run.inventory().changes() || !Objects.equals(folder, inventoryFolder)) {
            inventoryChanges = run.inventory().changes();
            inventoryFolder = folder;
            ofInventory.clear();
            memberNames.clear();
        }
    }

    List<Str> memberNames(InventoryGroup group) {
        forgetIfChanged(inventoryFolder);
        List<Str> names = memberNames.get(group);
        if (names == null) {
            names = new ArrayList<>();
            for (InventoryHost host : run.inventory().members(group)) {
                names.add(Str.of(host.name()));
            }
            memberNames.put(group, names);
        }
        return names;
    }

    /** The inventory's own variables, and the {@code group_vars} and {@code host_vars} beside it and beside the playbook. */
    private List<Tier> ofInventory(HostState state, Path folder) {
        forgetIfChanged(folder);
        List<Tier> tiers = ofInventory.get(state);
        if (tiers != null) {
            return tiers;
        }
        tiers = new ArrayList<>();
        List<InventoryGroup> groups = run.inventory().groupsOf(state.host());
        List<Path> folders = new ArrayList<>(run.inventoryFolders());
        folders.add(folder);
        tiers.add(new InventoryTier(run.inventory().all().variables()));
        for (InventoryGroup group : groups) {
            tiers.add(new InventoryTier(group.variables()));
        }
        for (Path each : folders) {
            tiers.addAll(run.repository().layers(each.resolve("group_vars"), "all"));
        }
        for (Path each : folders) {
            for (InventoryGroup group : groups) {
                tiers.addAll(run.repository().layers(each.resolve("group_vars"), group.name()));
            }
        }
        tiers.add(state.doubtedByGroups());
        tiers.add(new InventoryTier(state.host().variables()));
        tiers.add(state.added());
        for (Path each : folders) {
            tiers.addAll(run.repository().layers(each.resolve("host_vars"), state.name()));
        }
        ofInventory.put(state, tiers);
        return tiers;
    }
}
