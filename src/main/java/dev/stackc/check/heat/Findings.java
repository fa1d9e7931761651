package dev.stackc.check.heat;

import dev.stackc.check.Reporter;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Rule;
import dev.stackc.source.Severity;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Holds a check's diagnostics back until it ends, since a nested template is judged once for each of its uses. */
final class Findings {
    private final List<Finding> found = new ArrayList<>();
    private final Set<String> strayKeys = new HashSet<>();
    private int errors;

    private record Finding(
            Rule rule,
            Span span,
            String message,
            @Nullable String note,
            @Nullable Lookup lookup) {}

    private record Lookup(String name, Collection<String> known) {}

    void add(Rule rule, Span span, String message) {
        add(rule, span, message, null);
    }

    void add(Rule rule, Span span, String message, @Nullable String note) {
        add(new Finding(rule, span, message, note, null));
    }

    private void add(Finding finding) {
        found.add(finding);
        errors += finding.rule().severity() == Severity.ERROR ? 1 : 0;
    }

    /** A name that nothing defines. */
    void missing(Rule rule, Span span, String message, String name, Collection<String> known) {
        if (!strayKeys.contains(name)) {
            add(new Finding(rule, span, message, null, new Lookup(name, known)));
        }
    }

    /** A key that is refused where it stands. It may be a definition at the wrong depth, so its uses are not blamed. */
    void noteStrayKey(String name) {
        strayKeys.add(name);
    }

    boolean hasErrors() {
        return errors > 0;
    }

    /** Reports in the order of each file's text, leaving out a warning at the very place of an error. */
    void reportTo(Reporter reporter) {
        Set<Span> faulty = new HashSet<>();
        Map<SourceFile, Map<Integer, List<Finding>>> byPlace = new LinkedHashMap<>();
        for (Finding finding : found) {
            if (finding.rule().severity() == Severity.ERROR) {
                faulty.add(finding.span());
            }
            byPlace.computeIfAbsent(finding.span().file(), file -> new TreeMap<>())
                    .computeIfAbsent(finding.span().start(), start -> new ArrayList<>())
                    .add(finding);
        }
        for (Map<Integer, List<Finding>> file : byPlace.values()) {
            for (List<Finding> place : file.values()) {
                Set<String> said = new HashSet<>();
                for (Finding finding : place) {
                    boolean outranked = finding.rule().severity() != Severity.ERROR && faulty.contains(finding.span());
                    if (!outranked && said.add(finding.message())) {
                        report(finding, reporter);
                    }
                }
            }
        }
    }

    private static void report(Finding finding, Reporter reporter) {
        Lookup lookup = finding.lookup();
        if (lookup == null) {
            reporter.report(Diagnostic.of(finding.rule(), finding.span(), finding.message())
                    .note(finding.note()));
        } else {
            Node place = ScalarNode.verbatim(finding.span());
            reporter.reportMissing(finding.rule(), place, finding.message(), lookup.name(), lookup.known());
        }
    }
}
