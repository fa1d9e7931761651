package dev.stackc.compiler;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.rule.TemplateRefused;
import dev.stackc.vars.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Of several settings that a template refuses together, blames the one that was set last: that is the user's own. */
final class Refusals {
    private Refusals() {}

    static List<Diagnostic> merged(List<Diagnostic> diagnostics, Scope scope) {
        List<Diagnostic> merged = new ArrayList<>();
        Map<String, List<Diagnostic>> refusals = new LinkedHashMap<>();
        // What fails after a refusal is what the refusal was there to prevent.
        boolean refused = false;
        for (Diagnostic diagnostic : diagnostics) {
            refused |= diagnostic.is(TemplateRefused.RULE);
            if (diagnostic.is(TemplateRefused.RULE) && !diagnostic.notes().isEmpty()) {
                refusals.computeIfAbsent(
                                diagnostic.message() + diagnostic.notes().get(0), same -> new ArrayList<>())
                        .add(diagnostic);
            } else if (!refused || diagnostic.is(TemplateRefused.RULE)) {
                merged.add(diagnostic);
            }
        }
        for (List<Diagnostic> same : refusals.values()) {
            Diagnostic last = Collections.max(
                    same, Comparator.comparingInt(each -> each.span() == null ? -1 : scope.rank(each.span())));
            for (Diagnostic other : same) {
                boolean elsewhere = other.span() != null && !other.span().equals(last.span());
                last = last.note(
                        other.span() != null && elsewhere
                                ? "together with " + other.span().location()
                                : null);
            }
            merged.add(last);
        }
        return merged;
    }
}
