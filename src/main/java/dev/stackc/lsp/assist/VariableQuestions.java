package dev.stackc.lsp.assist;

import dev.stackc.compiler.Guard;
import dev.stackc.compiler.incremental.Buffers;
import dev.stackc.compiler.incremental.Checked;
import dev.stackc.project.OutputFile;
import dev.stackc.review.explain.VariableStory;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import dev.stackc.template.jinja.Outline;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Scope;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the targets that read a file know of the variable at a caret. Secrets are masked, as in {@code explain}. */
final class VariableQuestions {
    private final Caret caret;
    private final List<Checked> targets;

    VariableQuestions(Caret caret, List<Checked> targets) {
        this.caret = caret;
        this.targets = targets;
    }

    /** The variable and the keys below it, from an expression or from a key of a variable file; empty for anything else. */
    List<String> subject() {
        String word = caret.word().text();
        if (word.isEmpty()) {
            return List.of();
        }
        List<String> path = new ArrayList<>();
        if (caret.isInExpression()) {
            path.addAll(caret.owners());
            path.add(word);
            return caret.role() == Caret.Role.VARIABLE ? path : List.of();
        }
        new Indentation(caret).ancestors().forEach(entry -> path.add(entry.key()));
        path.add(word);
        boolean isKey = Indentation.startsEntry(caret.lineBefore(caret.word().start()));
        return isKey && settings(path.get(0)).stream().anyMatch(this::isHere) ? path : List.of();
    }

    private boolean isHere(Span span) {
        Path path = span.file().path();
        return path != null && Buffers.identity(path).equals(Buffers.identity(caret.path()));
    }

    /** Where the template itself gives the name a value: the last such place before the caret, or else the first. */
    @Nullable
    Span binding(String name) {
        List<Span> bindings = Outline.ofDraft(caret.file()).bindings(name);
        return bindings.stream()
                .filter(span -> span.start() <= caret.offset())
                .reduce((first, later) -> later)
                .orElse(bindings.isEmpty() ? null : bindings.get(0));
    }

    /** By target; one that has no such variable or key is left out. */
    Map<String, VariableStory> stories(List<String> path) {
        Map<String, VariableStory> stories = new LinkedHashMap<>();
        for (Checked target : targets) {
            List<Diagnostic> unused = Guard.run(
                    null,
                    () -> stories.put(
                            target.name(),
                            VariableStory.of(target.compiler(), target.compilation(), String.join(".", path))));
        }
        return stories;
    }

    /** Every place that sets a variable, whether or not it wins. */
    List<Span> settings(String name) {
        List<Span> places = new ArrayList<>();
        for (Checked target : targets) {
            for (Scope.Definition definition : scope(target).definitions(name)) {
                places.add(definition.key().span().origin());
            }
        }
        return places;
    }

    /** The variables of all the targets, each with the place of one setting. */
    Map<String, String> names() {
        Map<String, String> names = new TreeMap<>();
        for (Checked target : targets) {
            Scope scope = scope(target);
            for (String name : scope.names()) {
                names.computeIfAbsent(
                        name, key -> scope.definitions(key).get(0).key().span().location());
            }
        }
        return names;
    }

    private static Scope scope(Checked target) {
        List<Layer> perFile = new ArrayList<>();
        for (OutputFile file : target.compilation().target().stack().files()) {
            if (file.vars() != null) {
                perFile.add(new Layer(file.vars(), Layer.Reading.TEMPLATED));
            }
        }
        return target.compilation().variables().scope(perFile);
    }
}
