package dev.stackc.policy;

import dev.stackc.policy.rule.PolicyInvalid;
import dev.stackc.source.Resources;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Wording;
import dev.stackc.template.jinja.JinjaEngine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the policies that a path or a pack's name stands for. Safe to share between threads; each file is read once. */
public final class PolicyFiles {
    private static final String PACK = "stackc:";
    private static final List<String> PACKS = List.of("stackc:security");

    private final Sandbox sandbox;
    private final JinjaEngine engine;
    private final Map<String, List<Policy>> byFile = new ConcurrentHashMap<>();

    public PolicyFiles(Sandbox sandbox, JinjaEngine engine) {
        this.sandbox = sandbox;
        this.engine = engine;
    }

    /** Those of a pack, a file, or the YAML files below a folder. A fault that no policy is to blame for has no place. */
    public List<Policy> named(String written, Path folder) {
        if (written.startsWith(PACK)) {
            return pack(written);
        }
        Path path = sandbox.require(Sources.resolve(folder, written).normalize());
        List<Path> files = new ArrayList<>();
        collect(path, files, new HashSet<>());
        List<Policy> policies = new ArrayList<>();
        for (Path file : files) {
            policies.addAll(byFile.computeIfAbsent(
                    file.toString(), unread -> PolicyReader.read(sandbox.read(file), engine, false)));
        }
        if (policies.isEmpty()) {
            throw PolicyInvalid.RULE
                    .fault("there is no policy in " + written)
                    .note(files.isEmpty() ? "of a folder, the files that end in .yaml or .yml are read" : null);
        }
        return policies;
    }

    private List<Policy> pack(String name) {
        if (!PACKS.contains(name)) {
            throw PolicyInvalid.RULE
                    .fault("there is no pack " + Wording.quote(name))
                    .note("stackc has " + Wording.series(PACKS, "and"));
        }
        return byFile.computeIfAbsent(name, unread -> {
            String text = Resources.text(PolicyFiles.class, name.substring(PACK.length()) + ".yaml");
            return PolicyReader.read(SourceFile.of(name, text), engine, true);
        });
    }

    private void collect(Path path, List<Path> files, Set<Path> visited) {
        List<String> names = sandbox.names(path);
        if (names == null) {
            files.add(path);
        } else if (visited.add(sandbox.realPath(path))) {
            for (String name : names) {
                Path child = path.resolve(name);
                if (!name.startsWith(".") && (name.matches("(?i).*\\.ya?ml") || sandbox.isFolder(child))) {
                    collect(child, files, visited);
                }
            }
        }
    }
}
