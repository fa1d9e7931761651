package dev.stackc.explore;

import dev.stackc.check.review.ExploreUnusedSwitch;
import dev.stackc.check.review.ExploreUnusedVariable;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Request;
import dev.stackc.document.MapNode;
import dev.stackc.project.Target;
import dev.stackc.review.explain.ProjectTemplates;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.template.Trace;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Scope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the switches, and the variables of an environment, that have no effect: most are misspelt. */
final class UnusedVariables {
    private final Compiler compiler;
    private final Target target;
    private final OwnValues own;
    private final Observations seen;
    private final Map<String, Set<String>> namedElsewhere = new HashMap<>();
    private final Map<String, Optional<OwnValues>> others = new HashMap<>();

    UnusedVariables(Compiler compiler, Target target, OwnValues own, Observations seen) {
        this.compiler = compiler;
        this.target = target;
        this.own = own;
        this.seen = seen;
    }

    List<Diagnostic> warnings(boolean listed) {
        Set<String> read = new HashSet<>(seen.names());
        read.addAll(readBesideRenders(target, own, seen.names()));
        Set<String> named = new HashSet<>(read);
        seen.templates().forEach(template -> named.addAll(seen.outline(template).names()));
        List<Diagnostic> warnings = new ArrayList<>();
        // The list serves all environments, so a switch in a branch that this one never takes is not unused.
        for (MapNode.Entry entry : listed ? target.stack().explore() : List.<MapNode.Entry>of()) {
            if (!named.contains(entry.name())) {
                warnings.add(Diagnostic.of(
                                ExploreUnusedSwitch.RULE,
                                entry.key().span(),
                                "no template reads \"" + entry.name() + "\", so exploring it changes nothing")
                        .note(Spelling.hint(entry.name(), named)));
            }
        }
        for (Layer layer : own.variables().environmentLayers()) {
            for (MapNode.Entry entry : layer.variables().entries()) {
                if (!read.contains(entry.name()) && !isAnchor(entry) && !servesAnother(entry)) {
                    warnings.add(Diagnostic.of(
                                    ExploreUnusedVariable.RULE,
                                    entry.key().span(),
                                    "\"" + entry.name() + "\" is set for this environment, and nothing reads it")
                            .note(
                                    named.contains(entry.name())
                                            ? "a template names it only in a branch that no combination takes"
                                            : Spelling.hint(entry.name(), named)));
                }
            }
        }
        return warnings;
    }

    /** Whether another target takes the same file, and names the variable. */
    private boolean servesAnother(MapNode.Entry entry) {
        for (Target other : compiler.project().targets()) {
            if (!other.name().equals(target.name())
                    && takesSetting(other, entry)
                    && namedElsewhere
                            .computeIfAbsent(other.name(), name -> namedBy(other))
                            .contains(entry.name())) {
                return true;
            }
        }
        return false;
    }

    private boolean takesSetting(Target other, MapNode.Entry entry) {
        return others.computeIfAbsent(other.name(), name -> OwnValues.ifLoadable(compiler, other))
                .filter(values -> values.variables().scope(List.of()).definitions(entry.name()).stream()
                        .anyMatch(definition ->
                                definition.key().span().equals(entry.key().span())))
                .isPresent();
    }

    private Set<String> namedBy(Target other) {
        Trace trace =
                compiler.compile(other, Request.STAND_INS.withoutValidation()).trace();
        Set<String> names = new HashSet<>(trace.reads().keySet());
        trace.templates()
                .forEach(template -> names.addAll(seen.outline(template).names()));
        names.addAll(readBesideRenders(other, new OwnValues(compiler, other), names));
        return names;
    }

    /** A value with a YAML anchor is used through its aliases, under other names. */
    private static boolean isAnchor(MapNode.Entry entry) {
        Span key = entry.key().span();
        String rest = key.file()
                .span(key.end(), key.file().lineSpan(key.line()).end())
                .text();
        return rest.startsWith(":") && rest.substring(1).stripLeading().startsWith("&");
    }

    /** What {@code stackc.yaml} reads, and what encrypted values would read if they were not stand-ins. */
    private static Set<String> readBesideRenders(Target target, OwnValues own, Set<String> read) {
        Deque<String> waiting = new ArrayDeque<>();
        for (String name : read) {
            Scope.Definition definition = own.definition(name);
            if (definition != null && definition.reading() == Layer.Reading.SECRET) {
                waiting.add(name);
            }
        }
        ProjectTemplates.of(target.stack()).forEach(outline -> waiting.addAll(outline.names()));
        Set<String> names = new HashSet<>();
        while (!waiting.isEmpty()) {
            String name = waiting.remove();
            Scope.Definition definition = own.definition(name);
            if (names.add(name) && definition != null) {
                ProjectTemplates.within(definition.value()).forEach(outline -> waiting.addAll(outline.names()));
            }
        }
        return names;
    }
}
