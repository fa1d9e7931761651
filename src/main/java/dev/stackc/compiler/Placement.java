package dev.stackc.compiler;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.suite.Rules;
import dev.stackc.document.Document;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Severity;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.value.rule.ValueHtmlEscaped;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Moves diagnostics from the checked text to the line that its author must change, and applies the rule settings. */
public final class Placement {
    /** Finding the path to a fault walks its document, and nobody reads as far as this in a report. */
    private static final int MOST_PATHS = 2000;

    private final String target;
    private final Map<String, Optional<Severity>> rules;
    private final @Nullable CheckContext checks;
    private final List<Artifact> artifacts;
    private int pathsFound;

    Placement(
            String target,
            Map<String, Optional<Severity>> rules,
            @Nullable CheckContext checks,
            List<Artifact> artifacts) {
        this.target = target;
        this.rules = rules;
        this.checks = checks;
        this.artifacts = artifacts;
    }

    /** For diagnostics that are found after a compilation, so that they obey the same settings. */
    public static List<Diagnostic> place(Target target, List<Diagnostic> diagnostics) {
        return new Placement(target.name(), target.stack().rules(), null, List.of()).place(diagnostics);
    }

    List<Diagnostic> place(List<Diagnostic> diagnostics) {
        Map<String, Diagnostic> placed = new LinkedHashMap<>();
        Set<String> causes = new HashSet<>();
        for (Diagnostic found : diagnostics) {
            boolean enforced = Rules.isEnforced(found);
            Optional<Severity> own = Optional.of(found.severity());
            Optional<Severity> severity = enforced ? own : rules.getOrDefault(found.rule(), own);
            if (severity.isPresent() && (enforced || !isExcused(found))) {
                Span span = found.span();
                List<String> hints = span == null ? List.of() : RenderingHints.of(found, span);
                // One value or tag that broke the layout is one fault, however many lines it displaced.
                if (!hints.isEmpty() && severity.get() == Severity.ERROR && !causes.addAll(hints)) {
                    continue;
                }
                Diagnostic diagnostic = inSource(found, hints)
                        .note(span == null ? null : IgnoreComments.nearMiss(found.rule(), span.origin()))
                        .withSeverity(severity.get())
                        .inTarget(target);
                placed.putIfAbsent(diagnostic.identity(), diagnostic);
            }
        }
        return List.copyOf(placed.values());
    }

    private boolean isExcused(Diagnostic diagnostic) {
        Span span = diagnostic.span();
        if (span == null) {
            return false;
        }
        if (diagnostic.is(ValueHtmlEscaped.RULE) && onlyReachesMarkup(span.origin())) {
            return true;
        }
        Span value = blamedValue(span);
        return IgnoreComments.excuse(diagnostic.rule(), span.origin())
                || (value != null && IgnoreComments.excuse(diagnostic.rule(), value));
    }

    /** Whether the template that holds an escape filter writes only XML or HTML. */
    private boolean onlyReachesMarkup(Span filter) {
        boolean reaches = false;
        for (Artifact artifact : artifacts) {
            SourceMap map = artifact.content().map();
            if (map != null
                    && map.segments().stream()
                            .anyMatch(each -> each.from().span().file().equals(filter.file()))) {
                if (artifact.kind() != Kind.XML && !artifact.path().matches("(?i).*\\.(x?html?|xml|svg)")) {
                    return false;
                }
                reaches = true;
            }
        }
        return reaches;
    }

    private Diagnostic inSource(Diagnostic diagnostic, List<String> hints) {
        Span span = diagnostic.span();
        if (span == null) {
            return diagnostic;
        }
        List<String> notes = new ArrayList<>();
        String where = whereInOutput(span);
        if (where != null) {
            notes.add(where);
        }
        notes.addAll(diagnostic.notes());
        notes.addAll(hints);
        Span value = blamedValue(span);
        if (value != null && value.file().path() != null) {
            notes.add("the value is printed at " + span.location());
            return diagnostic.at(value).withNotes(notes);
        }
        if (value != null) {
            notes.add("the value comes from " + value.file().name());
        }
        return diagnostic.at(span.origin()).withNotes(notes);
    }

    /** The path of keys that {@link #whereInOutput} has noted on a placed diagnostic; null where it found none. */
    public static @Nullable String documentPath(Diagnostic placed) {
        String note = placed.notes().isEmpty() ? "" : placed.notes().get(0);
        Matcher where = Pattern.compile(
                        "(?s)(?:at |in " + Pattern.quote(String.valueOf(placed.target())) + ", .*?:\\d+, )(.+)")
                .matcher(note);
        return where.matches() ? where.group(1) : null;
    }

    /** Such as "in openstack/dev, stack.yaml:512, resources.web.properties", with the path through embedded documents. */
    private @Nullable String whereInOutput(Span span) {
        List<String> paths = new ArrayList<>();
        boolean withPath = pathsFound++ < MOST_PATHS;
        for (Span step = span; step != null; step = step.producer()) {
            Document document = checks == null || !withPath ? null : checks.parsed(step.file());
            String path = document == null ? "" : document.pathAt(step.start());
            if (!path.isEmpty()) {
                paths.add(0, path);
            }
            for (Artifact artifact : artifacts) {
                if (artifact.content().equals(step.file())) {
                    return "in " + target + ", " + artifact.path() + ":" + step.line()
                            + (paths.isEmpty() ? "" : ", " + String.join(" > ", paths));
                }
            }
        }
        return paths.isEmpty() ? null : "at " + String.join(" > ", paths);
    }

    /** Where a variable file wrote the value that fills the whole span, quotes aside; null if a template wrote any of it. */
    private static @Nullable Span blamedValue(Span span) {
        for (Span step = span; step != null; step = step.producer()) {
            SourceMap map = step.file().map();
            String text = step.file().text();
            boolean quoted = step.end() - step.start() > 2 && "\"'".indexOf(text.charAt(step.start())) >= 0;
            int margin = quoted ? 1 : 0;
            SourceMap.Segment segment = map == null ? null : map.at(step.start() + margin);
            Span value = segment == null ? null : segment.from().value();
            if (segment != null && value != null && step.end() > step.start() && step.end() - margin <= segment.end()) {
                // A value that broke the layout is the fault of the template that printed it without indent or quotes.
                boolean whole = step.start() <= segment.start() && step.end() >= segment.end();
                return whole ? value.origin() : null;
            }
        }
        return null;
    }
}
