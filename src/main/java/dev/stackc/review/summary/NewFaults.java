package dev.stackc.review.summary;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.InternalBug;
import dev.stackc.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tells the faults that a change brings from those that the base has too. */
final class NewFaults {
    private final Map<String, List<Diagnostic>> findings = new LinkedHashMap<>();
    private final Set<String> oldFaults = new HashSet<>();
    private final List<Diagnostic> reported = new ArrayList<>();

    /** A fault is old as often as the base has it in the same file, wherever its line has moved. */
    void add(List<Diagnostic> found, List<Diagnostic> earlier) {
        List<Diagnostic> old = new ArrayList<>(earlier);
        List<Diagnostic> fresh = new ArrayList<>(found);
        // Of two alike, the one whose line reads as before is the old one.
        for (Function<Diagnostic, String> key :
                List.<Function<Diagnostic, String>>of(each -> likeness(each) + lineText(each), NewFaults::likeness)) {
            Map<String, Deque<Diagnostic>> waiting =
                    old.stream().collect(Collectors.groupingBy(key, Collectors.toCollection(ArrayDeque::new)));
            fresh.removeIf(each ->
                    waiting.getOrDefault(key.apply(each), new ArrayDeque<>()).poll() != null);
            old = waiting.values().stream().flatMap(Deque::stream).toList();
        }
        Set<Diagnostic> isFresh = new HashSet<>(fresh);
        for (Diagnostic diagnostic : found) {
            if (isFresh.contains(diagnostic)) {
                findings.computeIfAbsent(diagnostic.identity(), identity -> new ArrayList<>())
                        .add(diagnostic);
                reported.add(diagnostic);
            } else {
                oldFaults.add(diagnostic.identity());
            }
        }
    }

    private static String likeness(Diagnostic diagnostic) {
        Span span = diagnostic.span();
        return diagnostic.severity() + " " + diagnostic.rule() + " "
                + (span == null ? "" : span.origin().file().name()) + " "
                + diagnostic.message().replaceAll("(line |\\.\\w{1,5}:)\\d+", "$1");
    }

    private static String lineText(Diagnostic diagnostic) {
        Span origin = diagnostic.span() == null ? null : diagnostic.span().origin();
        return origin == null
                ? ""
                : origin.file().lineSpan(origin.line()).text().strip();
    }

    /** Adds what stopped a target's comparison, unless one of its errors has said so already. */
    void addObstacles(String target, List<Diagnostic> obstacles) {
        boolean told = reported.stream().anyMatch(each -> each.isError() && target.equals(each.target()));
        obstacles.stream()
                .filter(each -> !told || each.is(InternalBug.RULE))
                .forEach(each -> reported.add(each.inTarget(target)));
    }

    List<Review.Finding> findings(Withheld withheld) {
        return findings.values().stream()
                .map(same -> new Review.Finding(
                        withheld.masked(same.get(0)),
                        same.stream()
                                .map(Diagnostic::target)
                                .filter(Objects::nonNull)
                                .distinct()
                                .toList()))
                .toList();
    }

    int oldCount() {
        return (int) oldFaults.stream()
                .filter(identity -> !findings.containsKey(identity))
                .count();
    }

    List<Diagnostic> reported() {
        return reported;
    }
}
