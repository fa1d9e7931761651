package dev.stackc.explore;

import dev.stackc.compiler.Parallel;
import dev.stackc.document.MapNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Severity;
import dev.stackc.source.Span;
import dev.stackc.source.TemplateEvaluation;
import dev.stackc.source.Unsupported;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.value.Dict;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives each distinct fault its causes and a way to reproduce it. */
final class FaultReports {
    private final Evidence evidence;
    private final Switchboard board;
    private final List<Switch> switches;
    private final Causes causes;
    private final BitSet errors = new BitSet();
    private final Map<String, Map<String, Diagnostic>> reproductions = new HashMap<>();

    FaultReports(Switchboard board, Evidence evidence, Causes causes) {
        this.board = board;
        this.evidence = evidence;
        this.switches = board.switches();
        this.causes = causes;
    }

    /** Errors first, and then by their place in the sources. */
    List<Exploration.Finding> findings() {
        List<Exploration.Finding> findings = new ArrayList<>();
        // Narrowing a sampled fault down can bring further ones to light, so the list may grow.
        List<List<Causes.Cause>> found = new ArrayList<>();
        for (int fault = 0; fault < evidence.faults().size(); fault++) {
            found.add(causes.of(fault));
        }
        Map<String, MapNode> likely = new LinkedHashMap<>();
        for (List<Causes.Cause> each : found) {
            MapNode variables =
                    board.variables(each.get(0).witness(), each.get(0).switches());
            likely.putIfAbsent(variables.toValue().repr(), variables);
        }
        Parallel.inOrder(
                List.copyOf(likely.entrySet()),
                entry -> Map.entry(entry.getKey(), shownWith(entry.getValue())),
                result -> reproductions.put(result.getKey(), result.getValue()));
        for (int fault = 0; fault < found.size(); fault++) {
            findings.add(finding(fault, found.get(fault)));
        }
        findings.sort(Comparator.comparing(Exploration.Finding::diagnostic, FaultReports::inReadingOrder));
        return findings;
    }

    /** To be asked after {@link #findings}, which settles what is an error. */
    BigInteger invalid() {
        return evidence.showing(errors);
    }

    private Exploration.Finding finding(int fault, List<Causes.Cause> found) {
        Causes.Cause first = found.get(0);
        Diagnostic diagnostic = evidence.faults().get(fault);
        // The cause alone usually does, but the target's own value of another switch may be none of its choices.
        BitSet wider = first.witness().changed();
        wider.or(first.switches());
        MapNode variables = board.variables(first.witness(), board.everySwitch());
        for (BitSet chosen : List.of(first.switches(), wider, board.everySwitch())) {
            MapNode fewer = board.variables(first.witness(), chosen);
            Diagnostic again = reproduced(fewer).get(diagnostic.identity());
            if (again != null) {
                diagnostic = again;
                variables = fewer;
                break;
            }
        }
        if (diagnostic.isError()
                && mayBlameTheValue(diagnostic)
                && found.stream().allMatch(this::isInvented)) {
            diagnostic = diagnostic
                    .withSeverity(Severity.WARNING)
                    .note("only a warning, since --auto made the value up; list real values under explore:");
        }
        errors.set(fault, diagnostic.isError());
        BitSet only = new BitSet();
        only.set(fault);
        return new Exploration.Finding(
                diagnostic, found.stream().map(this::settings).toList(), variables.toValue(), evidence.showing(only));
    }

    private Map<String, Diagnostic> reproduced(MapNode variables) {
        return reproductions.computeIfAbsent(variables.toValue().repr(), key -> shownWith(variables));
    }

    private Map<String, Diagnostic> shownWith(MapNode variables) {
        Map<String, Diagnostic> shown = new HashMap<>();
        board.diagnosticsWith(variables).forEach(diagnostic -> shown.put(diagnostic.identity(), diagnostic));
        return shown;
    }

    /** Whether a value of the wrong type or form could be all that is wrong. */
    private static boolean mayBlameTheValue(Diagnostic diagnostic) {
        return (diagnostic.is(TemplateEvaluation.RULE) && !Unsupported.is(diagnostic))
                || (diagnostic.is(TemplateUndefined.RULE)
                        && !diagnostic.message().endsWith("\" is undefined"))
                || Placeholder.isIn(diagnostic.message())
                || diagnostic.notes().stream().anyMatch(note -> note.contains(Discovery.SOURCE));
    }

    private boolean isInvented(Causes.Cause cause) {
        return cause.switches().stream()
                .anyMatch(position -> choice(cause, position).invented());
    }

    private Switch.Choice choice(Causes.Cause cause, int position) {
        return switches.get(position).choices().get(cause.witness().get(position));
    }

    private Dict settings(Causes.Cause cause) {
        Dict settings = new Dict();
        cause.switches().stream()
                .forEach(position -> settings.put(
                        switches.get(position).name(), choice(cause, position).value()));
        return settings;
    }

    private static int inReadingOrder(Diagnostic first, Diagnostic second) {
        Span one = first.span();
        Span other = second.span();
        if (first.severity() != second.severity()) {
            return first.severity().compareTo(second.severity());
        }
        if (one == null || other == null) {
            return Boolean.compare(one != null, other != null);
        }
        int byFile = one.file().name().compareTo(other.file().name());
        int byPlace = byFile != 0 ? byFile : Integer.compare(one.start(), other.start());
        return byPlace != 0 ? byPlace : first.identity().compareTo(second.identity());
    }
}
