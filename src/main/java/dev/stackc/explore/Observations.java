package dev.stackc.explore;

import dev.stackc.source.Branch;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.template.Trace;
import dev.stackc.template.jinja.Outline;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the combinations of one target did, merged as they finish. */
final class Observations {
    private final Map<Branch, Boolean> branches = new LinkedHashMap<>();
    private final Set<SourceFile> templates = new LinkedHashSet<>();
    private final Map<Span, SourceFile> conditions = new LinkedHashMap<>();
    private final Set<String> names = new LinkedHashSet<>();
    private final Map<Span, Combination> firstReaders = new LinkedHashMap<>();
    private final Map<SourceFile, Outline> outlines;
    private final Map<Span, SourceFile> texts = new HashMap<>();

    /** The outlines serve all targets. */
    Observations(Map<SourceFile, Outline> outlines) {
        this.outlines = outlines;
    }

    void add(Combination combination, Trace trace) {
        trace.branches().forEach((branch, taken) -> {
            if (branch.tag().file().path() != null) {
                branches.merge(branch, taken, Boolean::logicalOr);
            }
        });
        for (SourceFile template : trace.templates()) {
            // A decrypted template is a new file in each render, and must not be kept each time.
            if (texts.putIfAbsent(template.span(0, template.text().length()).origin(), template) == null) {
                templates.add(template);
            }
        }
        for (SourceFile condition : trace.conditions()) {
            conditions.putIfAbsent(condition.span(0, condition.text().length()).origin(), condition);
        }
        names.addAll(trace.reads().keySet());
        for (Set<Span> sites : trace.reads().values()) {
            for (Span site : sites) {
                firstReaders.putIfAbsent(site.origin(), combination);
            }
        }
    }

    /** The branches of template files that a render came to, and whether any went in. */
    Map<Branch, Boolean> branches() {
        return branches;
    }

    Set<SourceFile> templates() {
        return templates;
    }

    /** Those of a playbook's tasks. */
    Collection<SourceFile> conditions() {
        return conditions.values();
    }

    Outline outline(SourceFile template) {
        return outlines.computeIfAbsent(template, Outline::of);
    }

    /** The variables that were asked for. */
    Set<String> names() {
        return names;
    }

    @Nullable
    Combination firstReader(Span site) {
        return firstReaders.get(site.origin());
    }

    /** The places where a branch of another template language reads a variable; there is no outline of those. */
    List<Span> readsInForeignConditions() {
        List<Span> sites = new ArrayList<>();
        for (Branch branch : branches.keySet()) {
            if (!templates.contains(branch.tag().file())) {
                firstReaders.keySet().stream()
                        .filter(site -> branch.tag().contains(site) && names.contains(site.text()))
                        .forEach(sites::add);
            }
        }
        return sites;
    }
}
