package dev.stackc.review.explain;

import dev.stackc.source.Branch;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.template.Trace;
import dev.stackc.template.jinja.Outline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the variables that a part of a template read in one compilation. */
public final class Readers {
    private final Trace trace;
    private final Map<Span, String> variables = new LinkedHashMap<>();
    private final Map<SourceFile, Outline> outlines = new HashMap<>();
    private final Map<Span, List<String>> known = new HashMap<>();

    public Readers(Trace trace) {
        this.trace = trace;
        trace.reads().forEach((name, sites) -> sites.forEach(site -> variables.put(site, name)));
    }

    /** Directly, or through a name that the template set. */
    public List<String> within(Span span) {
        return known.computeIfAbsent(span, key -> {
            Set<Span> feeding = trace.templates().contains(span.file())
                    ? outlines.computeIfAbsent(span.file(), Outline::of).feeding(span)
                    : Set.of();
            return variables.entrySet().stream()
                    .filter(read -> span.contains(read.getKey()) || feeding.contains(read.getKey()))
                    .map(Map.Entry::getValue)
                    .toList();
        });
    }

    /** The tag of a branch after those of the arms before it, whose conditions decided too. */
    public List<Span> armsUpTo(Span tag) {
        Map<Integer, Span> byEnd = new HashMap<>();
        for (Branch branch : trace.branches().keySet()) {
            if (branch.tag().file().equals(tag.file())) {
                byEnd.put(branch.body().end(), branch.tag());
            }
        }
        List<Span> tags = new ArrayList<>();
        for (Span arm = tag; arm != null; arm = byEnd.remove(arm.start())) {
            tags.add(0, arm);
        }
        return tags;
    }
}
