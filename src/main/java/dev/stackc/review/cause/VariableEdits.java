package dev.stackc.review.cause;

import dev.stackc.compiler.Compilation;
import dev.stackc.document.MapNode;
import dev.stackc.project.OutputFile;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Scope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The edits behind a target's variables, followed through the variables that each is made from. */
final class VariableEdits {
    private final SourceEdits edits;
    private final List<Compilation> sides;
    private final Map<String, List<Cause>> known = new HashMap<>();
    private final Map<SourceFile, Map<Span, String>> readsByFile = new HashMap<>();

    /** The later side comes first, and the earlier is missing for a new target. */
    VariableEdits(SourceEdits edits, List<Compilation> sides) {
        this.edits = edits;
        this.sides = sides;
        for (Compilation side : sides) {
            side.trace()
                    .reads()
                    .forEach((name, sites) -> sites.stream()
                            .map(Span::origin)
                            .forEach(site -> readsByFile
                                    .computeIfAbsent(site.file(), file -> new LinkedHashMap<>())
                                    .put(site, name)));
        }
    }

    /** Of the variables that are read within a written span. */
    List<Cause> readWithin(Span written) {
        List<Cause> causes = new ArrayList<>();
        readsByFile
                .getOrDefault(written.file(), Map.of())
                .forEach((site, name) -> causes.addAll(written.contains(site) ? of(name) : List.of()));
        return causes;
    }

    List<Cause> of(String name) {
        if (known.containsKey(name)) {
            return known.get(name);
        }
        known.put(name, List.of());
        List<List<Scope.Definition>> winners =
                sides.stream().map(side -> winners(side, name)).toList();
        boolean differs = winners.stream()
                        .map(side -> side.stream()
                                .map(each -> each.value().toValue())
                                .toList())
                        .distinct()
                        .count()
                > 1;
        Set<Cause> causes = new LinkedHashSet<>();
        for (Scope.Definition definition :
                winners.stream().flatMap(List::stream).toList()) {
            Span written = definition
                    .key()
                    .span()
                    .origin()
                    .to(definition.value().span().origin());
            causes.addAll(differs ? edits.within(written) : List.of());
            causes.addAll(readWithin(definition.value().span().origin()));
        }
        if (differs && causes.isEmpty()) {
            // Another file wins now, though no line of either was edited.
            winners.get(0)
                    .forEach(definition -> causes.add(
                            Cause.at(Cause.Role.WRITTEN, definition.key().span().origin())));
        }
        known.put(name, List.copyOf(causes));
        return List.copyOf(causes);
    }

    /** The setting that wins in the target, and those of its files' own variables. */
    private static List<Scope.Definition> winners(Compilation side, String name) {
        List<Scope.Definition> winners = new ArrayList<>(side.variables().scope(List.of()).definitions(name).stream()
                .limit(1)
                .toList());
        for (OutputFile file : side.target().stack().files()) {
            MapNode.Entry own = file.vars() == null ? null : file.vars().entry(name);
            if (own != null) {
                winners.add(new Scope.Definition(own.key(), own.value(), Layer.Reading.TEMPLATED));
            }
        }
        return winners;
    }
}
