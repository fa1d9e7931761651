package dev.stackc.playbook.state;

import dev.stackc.inventory.Inventory;
import dev.stackc.inventory.InventoryHost;
import dev.stackc.inventory.InventorySources;
import dev.stackc.playbook.model.Play;
import dev.stackc.playbook.repository.AnsibleSettings;
import dev.stackc.playbook.repository.Repository;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Sources;
import dev.stackc.source.Span;
import dev.stackc.value.Dict;
import dev.stackc.value.Undefined;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The inventory, hosts, outputs and faults of one run. Not shared between threads. */
public final class RunState {
    private static final String UNKNOWN_HOST = "(unknown host)";

    private final Controller controller;
    private final Repository repository;
    private final WantedPart part;
    private final InventorySources sources;
    private final List<String> sourceNames = new ArrayList<>();
    private final Unknowns unknowns;
    private final DoubtedGroups doubtedGroups = new DoubtedGroups();
    private final HostFiles controllerFiles;
    private final Map<InventoryHost, HostState> hosts = new HashMap<>();
    private final Map<String, HostState> outsiders = new HashMap<>();
    private final Map<String, WrittenFile> outputs = new LinkedHashMap<>();
    private final List<SubmittedStack> stacks = new ArrayList<>();
    private final Map<String, Diagnostic> errors = new LinkedHashMap<>();
    private final Set<String> unused = new HashSet<>();
    private final Budget budget;
    private long tasks;
    private Path playbookFolder;

    /** {@code ansible.cfg} is looked for in the folders given. */
    public RunState(Controller controller, List<Path> settingsFolders, WantedPart part) {
        AnsibleSettings settings = AnsibleSettings.read(controller.sandbox(), settingsFolders);
        List<String> skipped = settings.list("defaults.inventory_ignore_extensions", ',');
        skipped.addAll(settings.list("inventory.ignore_extensions", ','));
        this.controller = controller;
        this.budget = controller.budget();
        this.repository =
                new Repository(controller.sandbox(), controller.variableFiles(), settings, controller.trace());
        this.part = part.orElse(settings);
        this.sources = new InventorySources(
                controller.sandbox(),
                skipped.isEmpty() ? InventorySources.SKIPPED_ENDINGS : skipped,
                controller.trace()::warn);
        this.unknowns = new Unknowns(repository);
        this.playbookFolder = settingsFolders.get(0);
        this.controllerFiles = new HostFiles(null, controller.secrets());
    }

    public void addInventory(String source, Path base, Span written) {
        sources.add(source, base, written);
        sourceNames.add(
                source.contains(",")
                        ? source
                        : Sources.resolve(base, source).normalize().toString());
        String transform = "defaults.force_valid_group_chars";
        if (List.of("always", "silently").contains(settings().text(transform, ""))
                && !inventory().groupNames().stream().allMatch(name -> name.matches("[A-Za-z_]\\w*"))) {
            throw settings().unsupported(transform);
        }
    }

    public Controller controller() {
        return controller;
    }

    public Repository repository() {
        return repository;
    }

    public AnsibleSettings settings() {
        return repository.settings();
    }

    public boolean allowsBrokenConditions() {
        return settings().flag("defaults.allow_broken_conditionals", false);
    }

    /** The folder of the play in hand. */
    public Path playbookFolder() {
        return playbookFolder;
    }

    public void enter(Play play) {
        playbookFolder = play.folder();
    }

    public WantedPart wanted() {
        return part;
    }

    public Inventory inventory() {
        return sources.inventory();
    }

    public List<Path> inventoryFolders() {
        return sources.folders();
    }

    public List<String> inventoryNames() {
        return sourceNames;
    }

    public Unknowns unknowns() {
        return unknowns;
    }

    public DoubtedGroups doubtedGroups() {
        return doubtedGroups;
    }

    public HostFiles controllerFiles() {
        return controllerFiles;
    }

    public HostState state(InventoryHost host) {
        HostState state = hosts.get(host);
        if (state == null) {
            state = new HostState(host, controller.secrets(), new HostFiles(controllerFiles, controller.secrets()));
            hosts.put(host, state);
        }
        return state;
    }

    /** The host of that name, whether or not the inventory has it. */
    public HostState state(String name, Span written) {
        InventoryHost host = inventory().host(name);
        return host != null
                ? state(host)
                : outsiders.computeIfAbsent(name, key -> state(InventoryHost.outside(name, written)));
    }

    /** The one host that stands for all whose names hang on an unknown. */
    public HostState unknownHost(Undefined cause, Span written) {
        HostState state = state(UNKNOWN_HOST, written);
        state.standForUnknownHosts(cause);
        return state;
    }

    /** By name, in the order first written. */
    public Map<String, WrittenFile> outputs() {
        return outputs;
    }

    /** The outputs that no passed-over module can have read, since none has run after them. */
    public Set<String> unusedOutputs() {
        return unused;
    }

    public List<SubmittedStack> stacks() {
        return stacks;
    }

    /** Counts one task on one host against the limit, and looks at the clock: a task need not render anything. */
    public void count(Span place) {
        try {
            Limit.TASKS.check(++tasks);
            budget.spend(1);
        } catch (Fault limit) {
            throw limit.orAt(place);
        }
    }

    /** Pays for a file, which stays in memory until the run ends, wanted or not. */
    public void keep(String name, String text) {
        Limit.OUTPUTS.check(outputs.size() + (outputs.containsKey(name) ? 0L : 1L));
        budget.spendOnOutput(text.length());
    }

    /** Reports an error once, however many hosts meet it. */
    public void report(Fault fault) {
        for (Diagnostic diagnostic : fault.diagnostics()) {
            errors.putIfAbsent(diagnostic.identity(), diagnostic);
        }
    }

    public void warn(Diagnostic warning) {
        controller.trace().warn(warning);
    }

    public List<Diagnostic> errors() {
        return new ArrayList<>(errors.values());
    }

    /** The unknown variables that the errors name, each with the keys that are read of it. */
    public Dict toFillIn() {
        return unknowns.toFillIn(errors.values());
    }
}
