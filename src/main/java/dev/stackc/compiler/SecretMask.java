package dev.stackc.compiler;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import dev.stackc.vars.Secrets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes the diagnostics of work that read a real secret safe to show. Any of their text may have been made from the
 * secret, so none of it is shown: a fault is told in the words of the same work done with stand-ins, or by its rule and
 * line alone.
 */
final class SecretMask {
    private static final String WITHHELD = "this fails with the real secrets: " + Redactor.MASK;
    private static final String WHY = "the message is withheld, since it may hold a part of a secret";

    private final Secrets secrets;
    private final Span fallback;

    private record Place(String rule, String file, int start, int end) {
        static Place of(Diagnostic diagnostic) {
            Span span = diagnostic.span() == null ? null : diagnostic.span().origin();
            return span == null
                    ? new Place(diagnostic.rule(), "", 0, 0)
                    : new Place(diagnostic.rule(), span.file().name(), span.start(), span.end());
        }
    }

    /** The fallback is the place for a fault in text that no file holds, which may be the secret itself. */
    SecretMask(Secrets secrets, Span fallback) {
        this.secrets = secrets;
        this.fallback = fallback;
    }

    List<Diagnostic> apply(List<Diagnostic> real, List<Diagnostic> withStandIns) {
        Map<Place, List<Diagnostic>> twins = new HashMap<>();
        for (Diagnostic twin : withStandIns) {
            twins.computeIfAbsent(Place.of(twin), none -> new ArrayList<>()).add(twin);
        }
        Set<Place> told = new HashSet<>();
        Map<String, Diagnostic> safe = new LinkedHashMap<>();
        for (Diagnostic diagnostic : real) {
            Place place = Place.of(diagnostic);
            List<Diagnostic> shown = twins.get(place);
            if (shown == null || shown.get(0).severity() != diagnostic.severity()) {
                shown = List.of(withheld(diagnostic));
            } else if (!told.add(place)) {
                continue;
            }
            for (Diagnostic each : shown) {
                safe.putIfAbsent(each.identity(), each);
            }
        }
        return List.copyOf(safe.values());
    }

    private Diagnostic withheld(Diagnostic diagnostic) {
        Span origin = diagnostic.span() == null ? null : diagnostic.span().origin();
        Span place = origin != null && origin.file().path() != null ? origin : fallback;
        Diagnostic placed = diagnostic.at(place);
        Diagnostic limit = Limit.restated(placed);
        if (limit != null) {
            return limit;
        }
        Diagnostic unavailable = secrets.ownFault(diagnostic.message());
        if (unavailable != null) {
            return placed.withNotes(unavailable.notes());
        }
        // The name is quoted from the template's own line, which the report shows anyway.
        if (diagnostic.message().equals("\"" + place.text() + "\" is undefined")) {
            return placed.withNotes(List.of());
        }
        return placed.withMessage(WITHHELD).withNotes(List.of(WHY));
    }
}
