package dev.stackc.review.golden;

import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.OutputFolder;
import dev.stackc.project.Environment;
import dev.stackc.project.Project;
import dev.stackc.project.Stack;
import dev.stackc.review.diff.TextDiff;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A project's {@code golden/}. Its files come from renders with stand-ins, so they hold no secret. */
public final class GoldenFolder {
    /** What version control and file managers leave in folders. */
    private static final Set<String> CLUTTER = Set.of(".gitkeep", ".gitattributes", ".gitignore", ".DS_Store");

    private final Sandbox sandbox;
    private final Path root;

    /**
     * How one file differs.
     *
     * @param name as seen from the project's folder
     * @param expected the golden file, where there is one
     */
    public record Difference(
            Change change,
            String name,
            String path,
            @Nullable SourceFile expected,
            String diff) {}

    /** The ways in which a file can differ. */
    public enum Change {
        CHANGED,
        NO_GOLDEN_FILE,
        NO_OUTPUT
    }

    public GoldenFolder(Sandbox sandbox) {
        this.sandbox = sandbox;
        this.root = sandbox.sources().root().resolve("golden");
    }

    /** A target's golden files by path, in name order; empty where it has none. */
    public Map<String, SourceFile> read(String target) {
        Map<String, SourceFile> files = new TreeMap<>();
        collect(root.resolve(target), "", files);
        return files;
    }

    private void collect(Path folder, String prefix, Map<String, SourceFile> files) {
        for (String name : names(folder)) {
            Path path = folder.resolve(name);
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                collect(path, prefix + name + "/", files);
            } else if (!name.equals(".DS_Store")) {
                Sources sources = sandbox.sources();
                files.put(
                        prefix + name,
                        Sources.decode(sources.nameOf(path), path, sources.bytes(sandbox.require(path))));
            }
        }
    }

    public List<Difference> compare(Compilation compilation) {
        String target = compilation.target().name();
        Map<String, SourceFile> golden = read(target);
        List<Difference> differences = new ArrayList<>();
        for (Artifact artifact : compilation.artifacts()) {
            SourceFile expected = golden.remove(artifact.path());
            String name = "golden/" + target + "/" + artifact.path();
            if (expected == null || !expected.text().equals(artifact.text())) {
                String diff = TextDiff.unified(
                        expected == null ? "/dev/null" : name,
                        expected == null ? "" : expected.text(),
                        "out/" + target + "/" + artifact.path(),
                        artifact.text());
                differences.add(new Difference(
                        expected == null ? Change.NO_GOLDEN_FILE : Change.CHANGED,
                        name,
                        artifact.path(),
                        expected,
                        diff));
            }
        }
        for (Map.Entry<String, SourceFile> stale : golden.entrySet()) {
            String path = stale.getKey();
            if (!CLUTTER.contains(path.substring(path.lastIndexOf('/') + 1))) {
                SourceFile file = stale.getValue();
                differences.add(new Difference(
                        Change.NO_OUTPUT,
                        file.name(),
                        path,
                        file,
                        TextDiff.unified(file.name(), file.text(), "/dev/null", "")));
            }
        }
        return differences;
    }

    /** Makes the golden files equal a compilation, given its differences. */
    public void update(Compilation compilation, List<Difference> differences) {
        List<String> obsolete = differences.stream()
                .filter(each -> each.change() == Change.NO_OUTPUT)
                .map(Difference::path)
                .toList();
        new OutputFolder(sandbox.require(root))
                .writeCommitted(compilation.target().name(), compilation.artifacts(), obsolete);
    }

    /** The folders in {@code golden/} that belong to no target, as after a stack or an environment was renamed. */
    public List<String> orphans(Project project) {
        List<String> orphans = new ArrayList<>();
        for (String name : subfolders(root)) {
            Stack stack = project.stacks().stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElse(null);
            if (stack == null) {
                orphans.add(name);
            } else if (!stack.environments().isEmpty()) {
                List<String> unknown = subfolders(root.resolve(name));
                unknown.removeAll(
                        stack.environments().stream().map(Environment::name).collect(Collectors.toSet()));
                unknown.forEach(environment -> orphans.add(name + "/" + environment));
            }
        }
        orphans.removeIf(orphan -> read(orphan).isEmpty());
        return orphans;
    }

    private List<String> names(Path folder) {
        return Objects.requireNonNullElse(sandbox.sources().names(sandbox.require(folder)), List.of());
    }

    private List<String> subfolders(Path folder) {
        List<String> folders = new ArrayList<>(names(folder));
        folders.removeIf(name -> name.startsWith(".") || !Files.isDirectory(folder.resolve(name)));
        return folders;
    }
}
