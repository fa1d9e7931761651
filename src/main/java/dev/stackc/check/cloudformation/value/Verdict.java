package dev.stackc.check.cloudformation.value;

import dev.stackc.document.Node;
import dev.stackc.source.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a schema says of a value: its violations, and whether a part that is not known yet could change that. */
final class Verdict {
    record Violation(
            Rule rule, Node node, String message, @Nullable String note) {}

    private final List<Violation> violations = new ArrayList<>();
    private final boolean trial;
    private boolean unsure;

    /** A trial only asks whether the value fits, as for {@code if} and {@code oneOf}. */
    Verdict(boolean trial) {
        this.trial = trial;
    }

    void add(Rule rule, Node node, String message) {
        add(rule, node, message, null);
    }

    void add(Rule rule, Node node, String message, @Nullable String note) {
        violations.add(new Violation(rule, node, message, note));
    }

    /** Takes over another's violations, giving a note to those that have none. */
    void addAll(Verdict other, @Nullable String note) {
        for (Violation each : other.violations) {
            add(each.rule(), each.node(), each.message(), each.note() == null ? note : each.note());
        }
        unsure |= other.unsure;
    }

    void doubt() {
        unsure = true;
    }

    boolean isTrial() {
        return trial;
    }

    boolean isUnsure() {
        return unsure;
    }

    boolean fits() {
        return violations.isEmpty();
    }

    List<Violation> violations() {
        return violations;
    }
}
