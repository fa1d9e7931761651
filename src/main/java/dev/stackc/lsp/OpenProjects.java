package dev.stackc.lsp;

import dev.stackc.compiler.Guard;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Request;
import dev.stackc.compiler.incremental.Buffers;
import dev.stackc.compiler.incremental.Checked;
import dev.stackc.compiler.incremental.IncrementalProject;
import dev.stackc.project.Project;
import dev.stackc.review.estate.EstateChecks;
import dev.stackc.source.Cancellation;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.FileStore;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The projects that the editor has touched, kept compiled. For the checking thread alone. */
final class OpenProjects {
    private final Options options;
    private final Map<Path, IncrementalProject> byFolder = new LinkedHashMap<>();

    /** By project, then by target: the newest result whose variables could be read. */
    private final Map<Path, Map<String, Checked>> usable = new HashMap<>();

    private final Map<Path, List<Diagnostic>> betweenTargets = new HashMap<>();
    private final Set<Path> awaitingBetweenTargets = new HashSet<>();
    private boolean unreported;

    OpenProjects(Options options) {
        this.options = options;
    }

    /** Takes up the nearest project at or above a path, if there is one. */
    void include(Path path, Buffers buffers) {
        Path folder = folderOf(path, buffers);
        if (folder != null) {
            byFolder.computeIfAbsent(folder, key -> new IncrementalProject(key, options, List.of()));
        }
    }

    private static @Nullable Path folderOf(Path path, Buffers buffers) {
        Path folder = path;
        while (folder != null && !isProject(folder, buffers)) {
            folder = folder.getParent();
        }
        return folder == null ? null : Buffers.identity(folder);
    }

    private static boolean isProject(Path folder, Buffers buffers) {
        return buffers.entry(folder.resolve(Project.FILE_NAME), true) == FileStore.Entry.FILE;
    }

    /** Returns whether a result has changed since this last returned. */
    boolean refresh(OpenDocuments documents, Cancellation cancellation) {
        Buffers buffers = documents.buffers();
        unreported |= byFolder.keySet().removeIf(folder -> !isProject(folder, buffers));
        usable.keySet().retainAll(byFolder.keySet());
        betweenTargets.keySet().retainAll(byFolder.keySet());
        documents.byFile().values().forEach(document -> include(document.path(), buffers));
        byFolder.forEach((folder, project) -> {
            if (project.refresh(buffers, cancellation) != null) {
                unreported = true;
                awaitingBetweenTargets.add(folder);
                keepUsable(folder, project);
            }
        });
        return takeUnreported();
    }

    /** Runs the checks that span targets, and returns whether their findings changed. */
    boolean checkBetweenTargets(Cancellation cancellation) {
        byFolder.forEach((folder, project) -> {
            if (awaitingBetweenTargets.contains(folder)) {
                List<Diagnostic> found = project.checkFurther(cancellation, compiler -> {
                    EstateChecks estate = new EstateChecks(compiler);
                    project.results().forEach(result -> estate.add(result.compilation()));
                    return estate.finish();
                });
                unreported |= !found.equals(betweenTargets.getOrDefault(folder, List.of()));
                betweenTargets.put(folder, found);
                awaitingBetweenTargets.remove(folder);
            }
        });
        return takeUnreported();
    }

    private boolean takeUnreported() {
        boolean changed = unreported;
        unreported = false;
        return changed;
    }

    /** While a variable file or {@code stackc.yaml} is half typed, questions are answered from before. */
    private void keepUsable(Path folder, IncrementalProject project) {
        if (!project.faults().isEmpty()) {
            return;
        }
        Map<String, Checked> before = usable.getOrDefault(folder, Map.of());
        Map<String, Checked> now = new LinkedHashMap<>();
        for (Checked result : project.results()) {
            now.put(result.name(), hasVariables(result) ? result : before.getOrDefault(result.name(), result));
        }
        usable.put(folder, now);
    }

    private static boolean hasVariables(Checked result) {
        return !result.compilation().artifacts().isEmpty()
                || Guard.run(
                                null,
                                () -> result.compiler()
                                        .variables(result.compilation().target(), Request.STAND_INS))
                        .isEmpty();
    }

    /** Every diagnostic, each at a place in a file: one that has none stands at the top of its {@code stackc.yaml}. */
    List<Diagnostic> diagnostics() {
        List<Diagnostic> all = new ArrayList<>();
        byFolder.forEach((folder, project) -> {
            List<Diagnostic> found = new ArrayList<>(project.faults());
            project.results()
                    .forEach(result -> found.addAll(result.compilation().diagnostics()));
            found.addAll(betweenTargets.getOrDefault(folder, List.of()));
            Span top = SourceFile.onDisk(Project.FILE_NAME, folder.resolve(Project.FILE_NAME), "")
                    .firstLine();
            for (Diagnostic diagnostic : found) {
                Span place = diagnostic.span() == null ? top : diagnostic.span().origin();
                all.add(diagnostic.at(place.file().path() == null ? top : place));
            }
        });
        return all;
    }

    /** The targets that read a file as it is now. */
    List<Checked> readersOf(Path file) {
        return byFolder.values().stream()
                .flatMap(project -> project.results().stream())
                .filter(result -> result.reads(file))
                .toList();
    }

    /** The targets to ask about a file: every environment of the stacks that read it, or else all of its project. */
    List<Checked> toAsk(Path file, Buffers buffers) {
        List<Checked> asked = new ArrayList<>();
        for (Map<String, Checked> project : usable.values()) {
            Set<String> stacks = project.values().stream()
                    .filter(result -> result.reads(file))
                    .map(OpenProjects::stack)
                    .collect(Collectors.toSet());
            project.values().stream()
                    .filter(result -> stacks.contains(stack(result)))
                    .forEach(asked::add);
        }
        return asked.isEmpty() ? around(file, buffers) : asked;
    }

    private static String stack(Checked result) {
        return result.compilation().target().stack().name();
    }

    /** All targets of the file's project. */
    List<Checked> around(Path file, Buffers buffers) {
        return List.copyOf(
                usable.getOrDefault(folderOf(file, buffers), Map.of()).values());
    }
}
