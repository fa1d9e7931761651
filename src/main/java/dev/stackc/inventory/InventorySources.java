package dev.stackc.inventory;

import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.inventory.rule.InventoryDynamic;
import dev.stackc.inventory.rule.InventoryIgnored;
import dev.stackc.inventory.rule.InventorySyntax;
import dev.stackc.inventory.rule.InventoryUndefinedGroup;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileEncoding;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Reads what {@code -i} names: files, folders of them, and lists of hosts with commas. */
public final class InventorySources {
    private static final List<String> SKIPPED_NAMES = List.of("host_vars", "group_vars", "vars_plugins");

    /** The endings of the files in a folder that Ansible does not read, unless {@code ansible.cfg} names others. */
    public static final List<String> SKIPPED_ENDINGS =
            List.of(".pyc", ".pyo", ".swp", ".bak", "~", ".rpm", ".md", ".txt", ".rst", ".orig", ".cfg", ".retry");

    private final Inventory inventory = new Inventory();
    private final List<Path> folders = new ArrayList<>();
    private final List<Diagnostic> errors = new ArrayList<>();
    private final Sandbox sandbox;
    private final List<String> skippedEndings;
    private final Consumer<Diagnostic> warnings;

    public InventorySources(Sandbox sandbox, List<String> skippedEndings, Consumer<Diagnostic> warnings) {
        this.sandbox = sandbox;
        this.skippedEndings = skippedEndings;
        this.warnings = warnings;
    }

    public Inventory inventory() {
        return inventory;
    }

    /** Where {@code group_vars} and {@code host_vars} are looked for: one folder a source. */
    public List<Path> folders() {
        return Collections.unmodifiableList(folders);
    }

    /** Throws a fault with every error of the source. A relative path is taken from {@code base}. */
    public void add(String source, Path base, Span written) {
        try {
            Path path = Sources.resolve(base, source).normalize();
            if (source.contains(",") && !(sandbox.permits(path) && sandbox.exists(path))) {
                hostList(source, written);
            } else {
                folders.add(sandbox.isFolder(path) ? path : path.resolveSibling(""));
                read(path, new HashSet<>());
            }
        } catch (Fault fault) {
            errors.addAll(fault.orAt(written).diagnostics());
        }
        if (!errors.isEmpty()) {
            throw new Fault(errors);
        }
    }

    private void hostList(String source, Span written) {
        for (String name : source.split(",", -1)) {
            if (!name.isBlank()) {
                HostAddress address = HostAddress.of(name.strip());
                inventory.addHost(address.name(), address.port(), written, null);
            }
        }
    }

    private void read(Path path, Set<Path> entered) {
        List<String> names = sandbox.names(path);
        if (names == null) {
            read(sandbox.read(path), this::found);
        } else if (entered.add(sandbox.realPath(path))) {
            for (String name : names) {
                if (!isSkipped(name) && sandbox.isFolder(path.resolve(name))) {
                    read(path.resolve(name), entered);
                } else if (!isSkipped(name)) {
                    readInFolder(path.resolve(name));
                }
            }
        }
    }

    /** A folder may hold other files, such as keys. Ansible warns, and keeps what it read before the line at fault. */
    private void readInFolder(Path path) {
        try {
            read(sandbox.read(path), finding -> {
                if (finding.isError()) {
                    throw new Fault(finding);
                }
                warnings.accept(finding);
            });
        } catch (Fault fault) {
            Diagnostic cause = fault.diagnostic();
            if (!cause.is(InventorySyntax.RULE)
                    && !cause.is(InventoryUndefinedGroup.RULE)
                    && !cause.is(FileEncoding.RULE)) {
                throw fault;
            }
            warnings.accept(Diagnostic.of(
                    InventoryIgnored.RULE,
                    cause.span(),
                    "Ansible gives up on this file of the inventory here: " + cause.message()));
        }
    }

    private boolean isSkipped(String name) {
        boolean skipped = name.startsWith(".") || SKIPPED_NAMES.contains(name);
        for (String ending : skippedEndings) {
            skipped |= name.endsWith(ending);
        }
        return skipped;
    }

    private void read(SourceFile file, Consumer<Diagnostic> findings) {
        InventoryFile source = InventoryFile.into(inventory, file, findings);
        if (file.text().startsWith("#!")) {
            throw dynamic(file, "a script");
        }
        if (!source.isYaml()) {
            source.readIni();
            return;
        }
        Node root = Document.parse(file).root();
        if (root instanceof MapNode mapping) {
            if (InventoryFile.isPlugin(mapping)) {
                throw dynamic(file, "a plug-in");
            }
            source.readYaml(mapping);
        } else if (!root.isNull()) {
            source.report(
                    InventorySyntax.RULE, root.span(), "a YAML inventory must be a mapping, not " + root.describe());
        }
    }

    private void found(Diagnostic finding) {
        if (finding.isError()) {
            errors.add(finding);
        } else {
            warnings.accept(finding);
        }
    }

    private static Fault dynamic(SourceFile file, String what) {
        return new Fault(
                        InventoryDynamic.RULE,
                        file.firstLine(),
                        "this inventory needs " + what + ", and stackc runs none")
                .note("save its hosts with ansible-inventory -i " + file.name()
                        + " --list > hosts.json, and name that file");
    }
}
