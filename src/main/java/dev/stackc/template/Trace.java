package dev.stackc.template;

import dev.stackc.source.Branch;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the renders of one target did beside writing text. Not shared between threads. */
public final class Trace {
    private final Map<Branch, Boolean> branches = new LinkedHashMap<>();
    private final Map<String, Set<Span>> reads = new LinkedHashMap<>();
    private final Map<String, Diagnostic> warnings = new LinkedHashMap<>();
    private final Set<SourceFile> templates = new LinkedHashSet<>();
    private final Set<SourceFile> conditions = new LinkedHashSet<>();

    /** The record of the step in hand; this one hears of it when it ends. */
    private @Nullable Trace step;

    /** Runs one step, and returns what that alone did. */
    public Trace during(Runnable work) {
        Trace outer = step;
        Trace own = new Trace();
        step = own;
        try {
            work.run();
        } finally {
            step = outer;
            addAll(own);
        }
        return own;
    }

    /** Takes over what another recorded, as if that work had been done again. */
    public void addAll(Trace other) {
        for (Map.Entry<Branch, Boolean> branch : other.branches.entrySet()) {
            branch(branch.getKey(), branch.getValue());
        }
        for (Map.Entry<String, Set<Span>> read : other.reads.entrySet()) {
            sites(read.getKey()).addAll(read.getValue());
        }
        for (Diagnostic warning : other.warnings.values()) {
            warn(warning);
        }
        conditions.addAll(other.conditions);
        for (SourceFile template : other.templates) {
            template(template);
        }
    }

    public void branch(Branch branch, boolean taken) {
        if (step != null) {
            step.branch(branch, taken);
            return;
        }
        if (taken) {
            branches.put(branch, true);
        } else {
            branches.putIfAbsent(branch, false);
        }
    }

    /** Records that a variable was asked for, whether or not it is set. */
    public void read(String name, Span site) {
        sites(name).add(site);
    }

    private Set<Span> sites(String name) {
        if (step != null) {
            return step.sites(name);
        }
        Set<Span> sites = reads.get(name);
        if (sites == null) {
            sites = new LinkedHashSet<>();
            reads.put(name, sites);
        }
        return sites;
    }

    public void warn(Diagnostic warning) {
        if (step != null) {
            step.warn(warning);
            return;
        }
        warnings.putIfAbsent(warning.identity(), warning);
    }

    /** Records the condition of a play's task, which is an expression without delimiters. */
    public void condition(SourceFile expression) {
        (step != null ? step : this).conditions.add(expression);
    }

    public Set<SourceFile> conditions() {
        return Collections.unmodifiableSet(conditions);
    }

    public void template(SourceFile file) {
        if (step != null) {
            step.template(file);
            return;
        }
        templates.add(file);
    }

    /** Each branch that a render came to, and whether it ever went in. */
    public Map<Branch, Boolean> branches() {
        return Collections.unmodifiableMap(branches);
    }

    /** Where each variable was asked for. */
    public Map<String, Set<Span>> reads() {
        return Collections.unmodifiableMap(reads);
    }

    public List<Diagnostic> warnings() {
        return List.copyOf(warnings.values());
    }

    /** The Jinja sources that ran: files, and the templates inside variables. */
    public Set<SourceFile> templates() {
        return Collections.unmodifiableSet(templates);
    }
}
