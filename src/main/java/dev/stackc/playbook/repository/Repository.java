package dev.stackc.playbook.repository;

import dev.stackc.document.Node;
import dev.stackc.filter.path.Wildcard;
import dev.stackc.playbook.rule.PlaybookUnsupported;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Spelling;
import dev.stackc.template.Trace;
import dev.stackc.vars.Layer;
import dev.stackc.vars.VariableFiles;
import dev.stackc.vars.Vault;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds and reads the files of one run. Each search tries the folders that Ansible's own does, in its order. */
public final class Repository {
    private static final List<String> EXTENSIONS = List.of("", ".yml", ".yaml", ".json");

    private final Sandbox sandbox;
    private final VariableFiles variableFiles;
    private final AnsibleSettings settings;
    private final Trace trace;
    private final Map<Path, Set<String>> listings = new HashMap<>();
    private final Map<Path, List<Layer>> layers = new HashMap<>();
    private boolean hasPlugins;

    public Repository(Sandbox sandbox, VariableFiles variableFiles, AnsibleSettings settings, Trace trace) {
        this.sandbox = sandbox;
        this.variableFiles = variableFiles;
        this.settings = settings;
        this.trace = trace;
        this.hasPlugins = settings.place("defaults.filter_plugins") != null
                || settings.place("defaults.test_plugins") != null
                || settings.place("defaults.lookup_plugins") != null;
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    public AnsibleSettings settings() {
        return settings;
    }

    /** Whether Python plug-ins were seen, so that a filter that we lack may well exist for Ansible. */
    public boolean hasPlugins() {
        return hasPlugins;
    }

    /** Notes the folder of a playbook or a role, beside which plug-ins may lie. */
    public void lookForPlugins(Path folder) {
        Set<String> names = names(folder);
        hasPlugins |=
                names.contains("filter_plugins") || names.contains("test_plugins") || names.contains("lookup_plugins");
    }

    /** Empty for what is no folder, or may not be read. */
    public Set<String> names(Path folder) {
        Set<String> known = listings.get(folder);
        if (known == null) {
            List<String> names = sandbox.permits(folder) ? sandbox.names(folder) : null;
            known = names == null ? Set.of() : new LinkedHashSet<>(names);
            listings.put(folder, known);
        }
        return known;
    }

    /** A playbook, or a file of tasks or of a role's metadata. */
    public Node document(SourceFile file) {
        if (Vault.isEncrypted(file.text())) {
            throw new Fault(
                            PlaybookUnsupported.RULE,
                            file.firstLine(),
                            "stackc does not run an encrypted file of tasks")
                    .note("keep the secrets in an encrypted variable file");
        }
        return variableFiles.document(file).root();
    }

    public Layer layer(SourceFile file) {
        VariableFiles.Loaded loaded = variableFiles.load(file);
        for (Diagnostic warning : loaded.warnings()) {
            trace.warn(warning);
        }
        return loaded.layer();
    }

    /** Null where the file holds no variables that we can read, as a file of tasks does not. */
    public @Nullable Layer layerIfAny(Path path) {
        try {
            return variableFiles.load(sandbox.read(path)).layer();
        } catch (Fault noVariables) {
            return null;
        }
    }

    /** The variables called {@code name} in a folder such as {@code group_vars}: one file, or a folder of them. */
    public List<Layer> layers(Path folder, String name) {
        Path path = named(folder, name, false, true);
        return path == null ? List.of() : layersAt(path);
    }

    public List<Layer> layersAt(Path path) {
        List<Layer> known = layers.get(path);
        if (known == null) {
            known = new ArrayList<>();
            for (Path file : VariableFiles.expand(path, sandbox)) {
                if (!file.toString().endsWith(".tfvars")) {
                    known.add(layer(sandbox.read(file)));
                }
            }
            layers.put(path, known);
        }
        return known;
    }

    /** A name with or without an extension. Only for a role's {@code main} does the bare name come last. */
    public @Nullable Path named(Path folder, String name, boolean bareLast, boolean takesFolder) {
        for (int i = 0; i < EXTENSIONS.size(); i++) {
            String candidate = name + EXTENSIONS.get(bareLast ? (i + 1) % EXTENSIONS.size() : i);
            boolean there = name.contains("/")
                    ? !names(folder).isEmpty() && sandbox.exists(Sources.resolve(folder, candidate))
                    : names(folder).contains(candidate);
            if (there && (takesFolder || !sandbox.isFolder(folder.resolve(candidate)))) {
                return folder.resolve(candidate).normalize();
            }
        }
        return null;
    }

    /** The first file or folder of that name. A name that leads only outside the project is refused. */
    public static @Nullable Path find(Sandbox files, String name, List<Path> folders) {
        Path refused = null;
        boolean anyInside = false;
        for (Path folder : folders) {
            Path candidate = Sources.resolve(folder, name).normalize();
            if (!files.permits(candidate)) {
                refused = candidate;
            } else if (files.exists(candidate)) {
                return candidate;
            } else {
                anyInside = true;
            }
        }
        if (refused != null && (!anyInside || name.contains(".."))) {
            files.require(refused);
        }
        return null;
    }

    /** As {@link #find}, with a fault where there is none. */
    public Path require(Sandbox files, String what, String name, List<Path> folders) {
        Path found = find(files, name, folders);
        if (found != null) {
            return found;
        }
        Set<String> searched = new LinkedHashSet<>();
        List<String> neighbours = new ArrayList<>();
        for (Path folder : folders) {
            String shown = sandbox.sources().nameOf(folder);
            searched.add(shown.isEmpty() ? "." : shown + (sandbox.permits(folder) ? "" : " (outside the project)"));
            neighbours.addAll(names(folder));
        }
        throw new Fault(FileUnreadable.RULE, null, "there is no " + what + " \"" + name + "\"")
                .note(Spelling.hint(name, neighbours))
                .note(name.startsWith("/") ? null : "looked in " + String.join(", ", searched));
    }

    /** Each folder's subfolder, then the folder itself. */
    public static List<Path> within(List<Path> folders, String subfolder) {
        List<Path> all = new ArrayList<>();
        for (Path folder : folders) {
            all.add(folder.resolve(subfolder));
            all.add(folder);
        }
        return all;
    }

    /** The YAML files that a name could stand for, where {@code *} marks the parts that are not known. */
    public List<Path> candidates(String pattern, List<Path> folders) {
        int star = pattern.indexOf('*');
        int slash = pattern.lastIndexOf('/', star < 0 ? pattern.length() : star);
        Wildcard wildcard = new Wildcard(pattern.substring(slash + 1), new Budget());
        Set<Path> found = new LinkedHashSet<>();
        for (Path folder : folders) {
            Path start =
                    Sources.resolve(folder, pattern.substring(0, slash + 1)).normalize();
            collect(start, "", pattern.indexOf('/', slash + 1) >= 0 ? 3 : 0, wildcard, found);
        }
        return List.copyOf(found);
    }

    private void collect(Path folder, String prefix, int deeper, Wildcard wildcard, Set<Path> found) {
        for (String name : names(folder)) {
            if (name.endsWith(".yml") || name.endsWith(".yaml") || name.endsWith(".json")) {
                if (wildcard.matches(prefix + name)) {
                    found.add(folder.resolve(name));
                }
            } else if (deeper > 0 && !name.startsWith(".")) {
                collect(folder.resolve(name), prefix + name + "/", deeper - 1, wildcard, found);
            }
        }
    }
}
