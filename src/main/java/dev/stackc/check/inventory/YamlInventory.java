package dev.stackc.check.inventory;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Reporter;
import dev.stackc.check.inventory.rule.InventoryIgnored;
import dev.stackc.check.inventory.rule.InventorySyntax;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Spelling;
import java.util.List;

/** Checks a YAML inventory, in which naming a child group also defines it. */
final class YamlInventory {
    private static final List<String> PARTS = List.of("hosts", "children", "vars");

    private final Reporter reporter;
    private final GroupGraph graph = new GroupGraph();

    private YamlInventory(Reporter reporter) {
        this.reporter = reporter;
    }

    static void check(SourceFile file, CheckContext context) {
        MapNode root = context.mapping(file, InventorySyntax.RULE, "a YAML inventory");
        // With "plugin" this configures a dynamic inventory, whose keys are that plug-in's own.
        if (root != null && root.get("plugin") == null) {
            YamlInventory inventory = new YamlInventory(context.reporter());
            root.entries().forEach(inventory::group);
            inventory.graph.reportCycles(context.reporter());
        }
    }

    private void group(MapNode.Entry group) {
        Node body = group.value();
        if (group.key().string() == null) {
            reporter.report(InventorySyntax.RULE, group.key(), "the name of a group must be a string; quote it");
        } else if (!(body instanceof MapNode) && !body.isNull()) {
            reporter.report(
                    InventoryIgnored.RULE,
                    body,
                    "Ansible skips the group \"" + group.name() + "\", because it is " + body.describe()
                            + " and no mapping");
        }
        for (MapNode.Entry part : body.entries()) {
            Node value = part.value();
            if (!PARTS.contains(part.name())) {
                reporter.report(Diagnostic.of(
                                InventoryIgnored.RULE,
                                part.key().span(),
                                "Ansible skips \"" + part.name() + "\": a group holds only hosts, children and vars")
                        .note(Spelling.hint(part.name(), PARTS)));
            } else if (!(value instanceof MapNode) && !value.isNull() && value.string() == null) {
                reporter.report(
                        InventorySyntax.RULE,
                        value,
                        "\"" + part.name() + "\" must be a mapping, not " + value.describe());
            } else if (part.name().equals("hosts")) {
                value.entries().forEach(this::host);
            } else if (part.name().equals("children")) {
                for (MapNode.Entry child : value.entries()) {
                    graph.addChild(group.name(), child.name(), child.key().span());
                    group(child);
                }
            }
        }
    }

    private void host(MapNode.Entry host) {
        Node variables = host.value();
        if (host.key().string() == null) {
            reporter.report(InventorySyntax.RULE, host.key(), "the name of a host must be a string; quote it");
        } else if (!(variables instanceof MapNode) && variables.toValue().truthy()) {
            reporter.report(
                    InventorySyntax.RULE,
                    variables,
                    "the variables of a host must be a mapping, not " + variables.describe());
        } else {
            HostPattern.check(host.name(), host.key().span(), reporter);
        }
    }
}
