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

/** What the renders of one target did beside writing text. Not shared between threads. */
public final class Trace {
    private final Map<Branch, Boolean> branches = new LinkedHashMap<>();
    private final Map<String, Set<Span>> reads = new LinkedHashMap<>();
    private final Map<String, Diagnostic> warnings = new LinkedHashMap<>();
    private final Set<SourceFile> templates = new LinkedHashSet<>();

    public void branch(Branch branch, boolean taken) {
        if (taken) {
            branches.put(branch, true);
        } else {
            branches.putIfAbsent(branch, false);
        }
    }

    /** Records that a variable was asked for, whether or not it is set. */
    public void read(String name, Span site) {
        Set<Span> sites = reads.get(name);
        if (sites == null) {
            sites = new LinkedHashSet<>();
            reads.put(name, sites);
        }
        sites.add(site);
    }

    public void warn(Diagnostic warning) {
        warnings.putIfAbsent(warning.identity(), warning);
    }

    public void template(SourceFile file) {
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
