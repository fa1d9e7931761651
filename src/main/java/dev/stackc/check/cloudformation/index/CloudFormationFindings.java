package dev.stackc.check.cloudformation.index;

import dev.stackc.check.Reporter;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Rule;
import dev.stackc.source.Severity;
import java.util.Collection;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Reports the faults of one template, at most one a node, so that two checks never describe the same slip. */
public final class CloudFormationFindings {
    private final Reporter reporter;
    private final Waivers waivers;
    private final IdentityHashMap<Node, Boolean> blamed = new IdentityHashMap<>();
    private int errors;

    CloudFormationFindings(Reporter reporter, Waivers waivers) {
        this.waivers = waivers;
        this.reporter = reporter;
    }

    public void report(Rule rule, Node node, String message) {
        report(rule, node, message, null);
    }

    public void report(Rule rule, Node node, String message, @Nullable String note) {
        if (claim(rule, node)) {
            reporter.report(Diagnostic.of(rule, node.span(), message).note(note));
        }
    }

    /** For the keys that a mapping lacks, of which there may be several. */
    public void reportEach(Rule rule, Node node, String message, @Nullable String note) {
        blamed.remove(node);
        report(rule, node, message, note);
    }

    public void reportMissing(Rule rule, ScalarNode name, String message, Collection<String> known) {
        if (!Placeholder.isIn(name.text()) && claim(rule, name)) {
            reporter.reportMissing(rule, name, message, name.text(), known);
        }
    }

    private boolean claim(Rule rule, Node node) {
        errors += rule.severity() == Severity.ERROR ? 1 : 0;
        return blamed.put(node, true) == null && !waivers.cover(rule, node);
    }

    public int errors() {
        return errors;
    }
}
