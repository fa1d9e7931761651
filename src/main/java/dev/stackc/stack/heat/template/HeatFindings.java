package dev.stackc.stack.heat.template;

import dev.stackc.source.Fault;
import dev.stackc.source.Rule;
import dev.stackc.source.Severity;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The faults that resolving a stack meets. They are held back, since a nested template is judged once for each use. */
public final class HeatFindings {
    private final Set<Finding> found = new LinkedHashSet<>();
    private final List<Fault> faults = new ArrayList<>();
    private final Set<String> strayKeys = new HashSet<>();
    private final Set<Span> hidden = new HashSet<>();
    private final Map<Finding, Collection<String>> candidates = new HashMap<>();
    private int errors;

    /** One fault, with the name that nothing defines if that is the cause. */
    public record Finding(
            Rule rule,
            Span span,
            String message,
            @Nullable String note,
            @Nullable String missing) {
        // Written out because the generated methods link through invokedynamic, which slows start-up.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Finding finding && span.equals(finding.span) && message.equals(finding.message);
        }

        @Override
        public int hashCode() {
            return span.hashCode() * 31 + message.hashCode();
        }
    }

    public void add(Rule rule, Span span, String message) {
        add(rule, span, message, null);
    }

    public void add(Rule rule, Span span, String message, @Nullable String note) {
        add(new Finding(rule, span, message, note, null));
    }

    /** A fault of another stage, such as a file outside the project. */
    public void add(Fault fault) {
        faults.add(fault);
    }

    private void add(Finding finding) {
        found.add(finding);
        errors += finding.rule().severity() == Severity.ERROR ? 1 : 0;
    }

    /** A name that nothing defines. */
    public void missing(Rule rule, Span span, String message, String name, Collection<String> known) {
        if (!strayKeys.contains(name)) {
            Finding finding = new Finding(rule, span, message, null, name);
            add(finding);
            candidates.putIfAbsent(finding, known);
        }
    }

    /** The names that a missing one may have been meant to be. */
    public Collection<String> candidates(Finding finding) {
        return candidates.getOrDefault(finding, List.of());
    }

    /** A key that is refused where it stands. It may be a definition at the wrong depth, so its uses are not blamed. */
    void noteStrayKey(String name) {
        strayKeys.add(name);
    }

    /** Marks an expression that gives a hidden value. A finding there keeps its rule and its line, and says no more. */
    public void hide(Span expression) {
        hidden.add(expression);
    }

    public boolean hasErrors() {
        return errors > 0;
    }

    public List<Fault> faults() {
        return Collections.unmodifiableList(faults);
    }

    /** In the order of each file's text, leaving out a warning at the very place of an error. */
    public List<Finding> inOrder() {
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
        List<Finding> ordered = new ArrayList<>();
        for (Map<Integer, List<Finding>> file : byPlace.values()) {
            for (List<Finding> place : file.values()) {
                for (Finding finding : place) {
                    if (finding.rule().severity() == Severity.ERROR || !faulty.contains(finding.span())) {
                        ordered.add(shown(finding));
                    }
                }
            }
        }
        return ordered;
    }

    private Finding shown(Finding finding) {
        return hidden.contains(finding.span())
                ? new Finding(
                        finding.rule(),
                        finding.span(),
                        "a hidden value does not fit here",
                        "stackc rule " + finding.rule().id() + " says what is demanded",
                        null)
                : finding;
    }
}
