package dev.stackc.source;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One fault.
 *
 * @param span where it is; null where no file is to blame
 * @param notes further lines of help, each a sentence without a final full stop
 * @param target the target, or the validated file, in which it showed
 */
@Stable
public record Diagnostic(
        Severity severity,
        String rule,
        String message,
        @Nullable Span span,
        List<String> notes,
        @Nullable String target) {

    public static Diagnostic of(Rule rule, @Nullable Span span, String message) {
        return new Diagnostic(rule.severity(), rule.id(), message, span, List.of(), null);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public boolean is(Rule other) {
        return rule.equals(other.id());
    }

    /** With one more note; null adds none, so that an optional hint can be passed as it is. */
    public Diagnostic note(@Nullable String note) {
        if (note == null) {
            return this;
        }
        List<String> more = new ArrayList<>(notes);
        more.add(note);
        return withNotes(more);
    }

    public Diagnostic withNotes(List<String> replaced) {
        return new Diagnostic(severity, rule, message, span, List.copyOf(replaced), target);
    }

    public Diagnostic withMessage(String replaced) {
        return new Diagnostic(severity, rule, replaced, span, notes, target);
    }

    public Diagnostic withSeverity(Severity replaced) {
        return new Diagnostic(replaced, rule, message, span, notes, target);
    }

    public Diagnostic at(@Nullable Span place) {
        return new Diagnostic(severity, rule, message, place, notes, target);
    }

    public Diagnostic inTarget(String name) {
        return new Diagnostic(severity, rule, message, span, notes, name);
    }

    /** Equal for reports of the same fault at the same source position, whichever target or loop pass met it. */
    public String identity() {
        return rule + " " + (span == null ? "" : span.origin().toString()) + " " + message;
    }
}
