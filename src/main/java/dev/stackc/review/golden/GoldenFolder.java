package dev.stackc.review.golden;

import dev.stackc.check.review.GoldenDiffers;
import dev.stackc.check.review.GoldenMissing;
import dev.stackc.check.review.GoldenStale;
import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.OutputFolder;
import dev.stackc.project.Project;
import dev.stackc.project.Stack;
import dev.stackc.project.Target;
import dev.stackc.review.diff.TargetState;
import dev.stackc.review.diff.TextDiff;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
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

    private final Compiler compiler;
    private final Sandbox sandbox;
    private final Path root;
    private final boolean records;

    /**
     * How one file differs.
     *
     * @param name as seen from the project's folder
     * @param expected the golden file, where there is one
     * @param actual what it should be, where there should be one
     */
    public record Difference(
            Change change,
            String name,
            String path,
            @Nullable SourceFile expected,
            @Nullable SourceFile actual,
            String diff) {
        /** A changed file is blamed on the template line that wrote its first differing character. */
        public Diagnostic diagnostic() {
            if (actual == null) {
                return Diagnostic.of(
                        GoldenStale.RULE, expected == null ? null : expected.firstLine(), name + " has no output");
            }
            if (expected == null) {
                return Diagnostic.of(GoldenMissing.RULE, actual.firstLine(), "there is no " + name);
            }
            int first =
                    Arrays.mismatch(actual.text().toCharArray(), expected.text().toCharArray());
            boolean lineEnds =
                    expected.text().replace("\r\n", "\n").equals(actual.text().replace("\r\n", "\n"));
            return Diagnostic.of(
                            GoldenDiffers.RULE,
                            actual.span(first, first + 1),
                            (path.startsWith(DeploymentRecord.FOLDER) ? "the deployment" : "the output")
                                    + " differs from " + name)
                    .note("the first difference is in its line " + expected.line(first))
                    .note(
                            lineEnds
                                    ? "only the line ends differ; to stop Git changing them, add \"golden/** -text\" to .gitattributes"
                                    : null);
        }
    }

    /** The ways in which a file can differ. */
    public enum Change {
        CHANGED,
        NO_GOLDEN_FILE,
        NO_OUTPUT
    }

    /** From version 2 on, the folder also holds the record of each deployment. */
    public GoldenFolder(Compiler compiler, int version) {
        this.compiler = compiler;
        this.sandbox = compiler.sandbox();
        this.records = version >= 2;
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
            add(folder.resolve(name), prefix + name, files);
        }
    }

    private void add(Path path, String name, Map<String, SourceFile> files) {
        Sources sources = sandbox.sources();
        if (!sandbox.isLink(path) && sandbox.isFolder(path)) {
            collect(path, name + "/", files);
        } else if (!path.endsWith(".DS_Store")) {
            files.put(name, Sources.decode(sources.nameOf(path), path, sandbox.bytes(path)));
        }
    }

    public static GoldenFolder of(Compiler compiler) {
        return new GoldenFolder(compiler, compiler.project().version());
    }

    /** What a target's golden folder should hold. */
    private List<Artifact> wanted(Compilation compilation) {
        List<Artifact> wanted = new ArrayList<>(compilation.artifacts());
        wanted.addAll(records ? DeploymentRecord.of(compilation) : List.of());
        return wanted;
    }

    /** Whether a comparison with the target's golden files sees its whole deployment. */
    public boolean isWhole(Map<String, SourceFile> golden, TargetState now) {
        return records
                && (golden.isEmpty()
                        || golden.containsKey(DeploymentRecord.REQUEST)
                        || now.stacks().isEmpty());
    }

    /** The target that golden files hold. Without a record, what they lack is taken from the target as it is now. */
    public TargetState state(Map<String, SourceFile> golden, TargetState now) {
        Map<String, SourceFile> files = new TreeMap<>(golden);
        files.keySet().removeIf(path -> isClutter(path) && !now.files().containsKey(path));
        TargetState recorded = records ? DeploymentRecord.read(files) : null;
        return recorded != null
                ? recorded
                : OutputsOnly.read(files, records ? new TargetState(now.files(), Map.of(), now.stacks()) : now);
    }

    private static boolean isClutter(String path) {
        return CLUTTER.contains(path.substring(path.lastIndexOf('/') + 1));
    }

    public List<Difference> compare(Compilation compilation) {
        String target = compilation.target().name();
        Map<String, SourceFile> golden = read(target);
        List<Difference> differences = new ArrayList<>();
        for (Artifact artifact : wanted(compilation)) {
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
                        artifact.content(),
                        diff));
            }
        }
        for (Map.Entry<String, SourceFile> stale : golden.entrySet()) {
            String path = stale.getKey();
            if (!isClutter(path)) {
                SourceFile file = stale.getValue();
                differences.add(new Difference(
                        Change.NO_OUTPUT,
                        file.name(),
                        path,
                        file,
                        null,
                        TextDiff.unified(file.name(), file.text(), "/dev/null", "")));
            }
        }
        return differences;
    }

    /** Makes the golden files equal a compilation, and returns how they differed. Other writers wait from the reading on. */
    public List<Difference> update(Compilation compilation) {
        List<Difference> differences = new ArrayList<>();
        String target = compilation.target().name();
        OutputFolder folder = new OutputFolder(sandbox.require(compiler.writable(root)));
        folder.exclusively(target, () -> {
            differences.addAll(compare(compilation));
            List<String> obsolete = differences.stream()
                    .filter(each -> each.change() == Change.NO_OUTPUT)
                    .map(Difference::path)
                    .toList();
            if (!differences.isEmpty()) {
                folder.writeCommitted(target, wanted(compilation), obsolete);
            }
        });
        return differences;
    }

    /** What {@code golden/} holds of no target, as after a rename: the files by path, under their folder's name. */
    public Map<String, Map<String, SourceFile>> orphans(Project project) {
        Set<String> targets = project.targets().stream().map(Target::name).collect(Collectors.toSet());
        Set<String> stacks = project.stacks().stream().map(Stack::name).collect(Collectors.toSet());
        Map<String, Map<String, SourceFile>> orphans = new TreeMap<>();
        for (String stack : subfolders(root)) {
            Map<String, SourceFile> loose = new TreeMap<>();
            for (String name : targets.contains(stack) ? List.<String>of() : names(root.resolve(stack))) {
                String target = stack + "/" + name;
                Map<String, SourceFile> files = new TreeMap<>();
                if (!targets.contains(target)) {
                    add(root.resolve(target), name, files);
                }
                boolean wasTarget = !(name + "/").equals(DeploymentRecord.FOLDER)
                        && !files.containsKey(name)
                        && (stacks.contains(stack) || files.containsKey(name + "/" + DeploymentRecord.REQUEST));
                if (wasTarget && !files.isEmpty()) {
                    orphans.put(target, read(target));
                } else {
                    loose.putAll(files);
                }
            }
            orphans.put(stack, loose);
        }
        orphans.values().forEach(files -> files.keySet().removeIf(GoldenFolder::isClutter));
        orphans.values().removeIf(Map::isEmpty);
        return orphans;
    }

    /** An error for each of the {@link #orphans}. */
    public List<Diagnostic> staleFolders(Project project) {
        List<Diagnostic> errors = new ArrayList<>();
        orphans(project).forEach((folder, files) -> {
            SourceFile file = files.values().iterator().next();
            boolean loose =
                    project.stacks().stream().anyMatch(stack -> stack.name().equals(folder));
            errors.add(Diagnostic.of(
                            GoldenStale.RULE,
                            file.firstLine(),
                            (loose ? file.name() : "golden/" + folder) + " belongs to no target")
                    .note("remove or rename it; stackc leaves it alone"));
        });
        return errors;
    }

    private List<String> names(Path folder) {
        return Objects.requireNonNullElse(sandbox.sources().names(sandbox.require(folder)), List.of());
    }

    private List<String> subfolders(Path folder) {
        List<String> folders = new ArrayList<>(names(folder));
        folders.removeIf(name -> name.startsWith(".") || !sandbox.isFolder(folder.resolve(name)));
        return folders;
    }
}
