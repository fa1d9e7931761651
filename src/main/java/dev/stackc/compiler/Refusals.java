package dev.stackc.compiler;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.rule.TemplateRefused;
import dev.stackc.vars.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Of several settings that a template refuses together, blames the one that was set last: that is the user's own. */
final class Refusals {
    private Refusals() {}

    static List<Diagnostic> merged(List<Diagnostic> diagnostics, Scope scope) {
        List<List<Diagnostic>> groups = new ArrayList<>();
        Map<String, List<Diagnostic>> refusals = new HashMap<>();
        // What fails after a refusal is what the refusal was there to prevent.
        boolean refused = false;
        for (Diagnostic diagnostic : diagnostics) {
            refused |= diagnostic.is(TemplateRefused.RULE);
            if (diagnostic.is(TemplateRefused.RULE) && !diagnostic.notes().isEmpty()) {
                List<Diagnostic> same = refusals.computeIfAbsent(
                        diagnostic.message() + diagnostic.notes().get(0), reason -> new ArrayList<>());
                if (same.isEmpty()) {
                    groups.add(same);
                }
                same.add(diagnostic);
            } else if (!refused || diagnostic.is(TemplateRefused.RULE)) {
                groups.add(List.of(diagnostic));
            }
        }
        List<Diagnostic> merged = new ArrayList<>();
        for (List<Diagnostic> same : groups) {
            merged.add(lastSet(same, scope));
        }
        return merged;
    }

    private static Diagnostic lastSet(List<Diagnostic> same, Scope scope) {
        Diagnostic last = Collections.max(
                same, Comparator.comparingInt(each -> each.span() == null ? -1 : scope.rank(each.span())));
        for (Diagnostic other : same) {
            if (other.span() != null && !other.span().equals(last.span())) {
                last = last.note("together with " + other.span().location());
            }
        }
        return last;
    }
}
