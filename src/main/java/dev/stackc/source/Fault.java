package dev.stackc.source;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stops the work in hand because of bad input. It carries diagnostics, and no stack trace. */
@Stable
public class Fault extends RuntimeException {
    private final List<Diagnostic> diagnostics;

    public Fault(List<Diagnostic> diagnostics) {
        super(diagnostics.get(0).message(), null, false, false);
        this.diagnostics = List.copyOf(diagnostics);
    }

    public Fault(Diagnostic diagnostic) {
        this(List.of(diagnostic));
    }

    public Fault(Rule rule, @Nullable Span span, String message) {
        this(Diagnostic.of(rule, span, message));
    }

    /** A value that an operation cannot take. The engine that catches it adds the place. */
    public static Fault evaluation(String message) {
        return new Fault(TemplateEvaluation.RULE, null, message);
    }

    public static Fault usage(String message) {
        return new Fault(WrongUsage.RULE, null, message);
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** The first diagnostic. */
    public Diagnostic diagnostic() {
        return diagnostics.get(0);
    }

    /** This fault, placed at a span unless it has a place already. */
    public Fault orAt(@Nullable Span span) {
        if (diagnostic().span() != null) {
            return this;
        }
        List<Diagnostic> placed = new ArrayList<>(diagnostics);
        placed.set(0, diagnostic().at(span));
        return new Fault(placed);
    }

    /** With one more note on each diagnostic; null adds none. */
    public Fault note(@Nullable String note) {
        List<Diagnostic> noted = new ArrayList<>();
        for (Diagnostic diagnostic : diagnostics) {
            noted.add(diagnostic.note(note));
        }
        return new Fault(noted);
    }
}
