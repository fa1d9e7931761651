package dev.stackc.inventory;

import dev.stackc.document.MapNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.List;
import java.util.function.Consumer;

/** One file on its way into an inventory. Whatever is wrong with it goes to the findings, and the reading goes on. */
public final class InventoryFile {
    final SourceFile file;
    final Inventory inventory;
    final GroupGraph graph = new GroupGraph();

    final Misreadings misreadings = new Misreadings(this);
    private final Consumer<Diagnostic> findings;
    private final boolean keepsHosts;

    private InventoryFile(SourceFile file, Inventory inventory, Consumer<Diagnostic> findings, boolean keepsHosts) {
        this.file = file;
        this.inventory = inventory;
        this.findings = findings;
        this.keepsHosts = keepsHosts;
    }

    static InventoryFile into(Inventory inventory, SourceFile file, Consumer<Diagnostic> findings) {
        return new InventoryFile(file, inventory, findings, true);
    }

    /** For the findings alone. No range is expanded, so its size does not matter. */
    public static InventoryFile checked(SourceFile file, Consumer<Diagnostic> findings) {
        return new InventoryFile(file, new Inventory(), findings, false);
    }

    public boolean isYaml() {
        String name = file.name();
        if (name.endsWith(".yml") || name.endsWith(".yaml") || name.endsWith(".json")) {
            return true;
        }
        for (int number = 1; number <= file.lineCount() && !name.endsWith(".ini"); number++) {
            String line = file.lineSpan(number).stripped().text();
            if (!line.isEmpty() && !line.startsWith("#")) {
                return !line.startsWith("[") && line.matches("---.*|\\{.*|[\\w-]+:(\\s+[#{].*)?|plugin:\\s.*");
            }
        }
        return false;
    }

    /** Whether a YAML inventory only configures a plug-in, whose keys are that plug-in's own. */
    public static boolean isPlugin(MapNode root) {
        return root.get("plugin") != null;
    }

    public void readIni() {
        new IniInventory(this).read();
        graph.reportCycles(findings);
        misreadings.reportNamesakes();
    }

    /** Either Ansible's YAML format, or what {@code ansible-inventory --list} prints. */
    public void readYaml(MapNode root) {
        if (root.get("_meta") != null) {
            new ListedInventory(this).read(root);
        } else {
            new YamlInventory(this).read(root);
        }
        graph.reportCycles(findings);
        misreadings.reportNamesakes();
    }

    void report(Diagnostic finding) {
        findings.accept(finding);
    }

    void report(Rule rule, Span span, String message) {
        findings.accept(Diagnostic.of(rule, span, message));
    }

    /** Adds the hosts that a name with ranges and a port stands for. */
    void addHosts(InventoryGroup group, String pattern, Span written, List<MapNode.Entry> variables) {
        HostAddress address = HostAddress.of(pattern);
        misreadings.host(address.name(), written);
        if (!HostRanges.check(address.name(), written, this) || !keepsHosts) {
            return;
        }
        for (String name : HostRanges.expand(address.name(), written)) {
            InventoryHost host = inventory.addHost(name, address.port(), written, file.path());
            inventory.addMember(group, host);
            for (MapNode.Entry variable : variables) {
                host.variables().set(variable);
            }
        }
    }
}
