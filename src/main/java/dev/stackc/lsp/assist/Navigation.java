package dev.stackc.lsp.assist;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Guard;
import dev.stackc.compiler.incremental.Buffers;
import dev.stackc.compiler.incremental.Checked;
import dev.stackc.document.ScalarNode;
import dev.stackc.review.explain.Setting;
import dev.stackc.review.explain.VariableStory;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.FileStore;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Span;
import dev.stackc.template.jinja.Outline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Where the name at a caret is set, and where it is used. */
public final class Navigation {
    private Navigation() {}

    /** The setting that wins in each target, the template's own, or the file that a path names. */
    public static List<Span> definitions(Caret caret, List<Checked> targets) {
        List<Span> places = new ArrayList<>(namedFiles(caret, targets));
        VariableQuestions variables = new VariableQuestions(caret, targets);
        List<String> subject = variables.subject();
        if (!places.isEmpty() || subject.isEmpty()) {
            return distinct(places.isEmpty() ? ownFilters(caret, targets) : places);
        }
        Span binding = variables.binding(subject.get(0));
        if (binding != null) {
            return List.of(binding);
        }
        Map<String, VariableStory> stories = variables.stories(subject);
        for (VariableStory story : (stories.isEmpty() ? variables.stories(subject.subList(0, 1)) : stories).values()) {
            story.perFile().stream()
                    .map(Setting::place)
                    .filter(Objects::nonNull)
                    .forEach(places::add);
            if (story.setting().place() != null) {
                places.add(story.setting().place());
            }
        }
        return distinct(places);
    }

    /** Every use of the variable in any target, in branches that are not taken too. */
    public static List<Span> references(Caret caret, List<Checked> targets, boolean withSettings) {
        VariableQuestions variables = new VariableQuestions(caret, targets);
        List<String> subject = variables.subject();
        if (subject.isEmpty()) {
            return List.of();
        }
        String name = subject.get(0);
        Outline outline = Outline.ofDraft(caret.file());
        List<Span> places = new ArrayList<>(withSettings ? outline.bindings(name) : List.of());
        places.addAll(outline.sites(name));
        if (outline.bindings(name).isEmpty() || !variables.settings(name).isEmpty()) {
            places.addAll(withSettings ? variables.settings(name) : List.of());
            for (VariableStory story : variables.stories(List.of(name)).values()) {
                story.uses().forEach(use -> places.add(use.site()));
            }
        }
        return distinct(places);
    }

    private static List<Span> namedFiles(Caret caret, List<Checked> targets) {
        String name = caret.fileName();
        List<Span> files = new ArrayList<>();
        for (Checked target : name.contains("/") || name.contains(".") ? targets : List.<Checked>of()) {
            for (Path path : target.compilation().filesRead().files()) {
                if (path.toString().replace('\\', '/').endsWith("/" + name)
                        && target.compiler().sandbox().sources().entry(path) == FileStore.Entry.FILE) {
                    files.add(SourceFile.onDisk(name, path, "").firstLine());
                }
            }
        }
        return files;
    }

    private static List<Span> ownFilters(Caret caret, List<Checked> targets) {
        return caret.isInExpression() && caret.role() == Caret.Role.FILTER
                ? filterFiles(targets).stream()
                        .flatMap(outline -> outline.bindings(caret.word().text()).stream())
                        .toList()
                : List.of();
    }

    /** The project's files whose macros are filters. */
    static List<Outline> filterFiles(List<Checked> targets) {
        List<Outline> outlines = new ArrayList<>();
        for (Checked target : targets.subList(0, Math.min(1, targets.size()))) {
            Compiler compiler = target.compiler();
            for (ScalarNode written : compiler.project().filters()) {
                List<Diagnostic> unused = Guard.run(
                        null,
                        () -> outlines.add(Outline.ofDraft(
                                compiler.sandbox().read(Sources.resolve(compiler.root(), written.text())))));
            }
        }
        return outlines;
    }

    /** Targets of different rounds have different objects for one file. */
    private static List<Span> distinct(List<Span> places) {
        Map<String, Span> distinct = new LinkedHashMap<>();
        for (Span place : places) {
            Path path = place.file().path();
            if (path != null) {
                distinct.putIfAbsent(Buffers.identity(path) + ":" + place.start(), place);
            }
        }
        return List.copyOf(distinct.values());
    }
}
