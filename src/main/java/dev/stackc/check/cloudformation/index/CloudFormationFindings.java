package dev.stackc.check.cloudformation.index;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Reporter;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Rule;
import dev.stackc.source.Severity;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports the faults of one template, at most one a place, so that two checks never describe the same slip. */
public final class CloudFormationFindings {
    private final Reporter reporter;
    private final SourceFile file;
    private final Node root;
    private final CheckContext context;
    private final Set<Span> blamed = new HashSet<>();
    private final Set<String> said = new HashSet<>();
    private @Nullable Waivers waivers;
    private int errors;
    private int count;

    CloudFormationFindings(SourceFile file, Node root, CheckContext context) {
        this.file = file;
        this.root = root;
        this.context = context;
        this.reporter = context.reporter();
    }

    public void report(Rule rule, Node node, String message) {
        report(rule, node.span(), message, null);
    }

    public void report(Rule rule, Node node, String message, @Nullable String note) {
        report(rule, node.span(), message, note);
    }

    public void report(Rule rule, Span span, String message, @Nullable String note) {
        if (claim(rule, span)) {
            reporter.report(Diagnostic.of(rule, span, message).note(note));
        }
    }

    /** For the keys that a mapping lacks, of which there may be several. */
    public void reportEach(Rule rule, Span span, String message, @Nullable String note) {
        if (said.add(span.start() + " " + message)) {
            blamed.remove(span);
        }
        report(rule, span, message, note);
    }

    public void reportMissing(Rule rule, ScalarNode name, String message, Collection<String> known) {
        if (!Placeholder.isIn(name.text()) && claim(rule, name.span())) {
            reporter.reportMissing(rule, name, message, name.text(), known);
        }
    }

    private boolean claim(Rule rule, Span span) {
        count++;
        errors += rule.severity() == Severity.ERROR ? 1 : 0;
        if (waivers == null) {
            waivers = new Waivers(file, root, context);
        }
        return blamed.add(span) && !waivers.cover(rule, span);
    }

    /** The errors and warnings, with those that were waived or said before. */
    public int count() {
        return count;
    }

    /** With those that were waived or said before. */
    public int errors() {
        return errors;
    }
}
