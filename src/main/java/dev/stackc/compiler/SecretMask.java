package dev.stackc.compiler;

import dev.stackc.source.CoreRule;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes the diagnostics of a render with real secrets safe to show. */
final class SecretMask {
    private static final String MASK = "***";

    /** Quoted text, and words that may be a number, a hash or an encoding. */
    private static final Pattern VALUE = Pattern.compile("\"(?s:.*)\"|(?<!\\w)'(?s:.*)'|\\S*[0-9=]\\S*|\\S{20,}");

    private SecretMask() {}

    /** A fault that the stand-ins show too is reported as they show it. Any other loses its values and notes. */
    static List<Diagnostic> apply(List<Diagnostic> real, List<Diagnostic> withStandIns, Set<String> secrets) {
        Map<String, Diagnostic> safe = new LinkedHashMap<>();
        for (Diagnostic diagnostic : real) {
            List<Diagnostic> twins = withStandIns.stream()
                    .filter(twin ->
                            twin.rule().equals(diagnostic.rule()) && Objects.equals(twin.span(), diagnostic.span()))
                    .toList();
            for (Diagnostic shown : twins.isEmpty() ? List.of(masked(diagnostic, secrets)) : twins) {
                safe.putIfAbsent(shown.identity(), shown);
            }
        }
        return List.copyOf(safe.values());
    }

    private static Diagnostic masked(Diagnostic diagnostic, Set<String> secrets) {
        String message = diagnostic.message();
        for (String secret : secrets) {
            message = secret.isBlank() ? message : message.replace(secret.strip(), MASK);
        }
        if (diagnostic.is(CoreRule.SECRET_UNAVAILABLE) || diagnostic.is(CoreRule.LIMIT)) {
            return diagnostic.withMessage(message);
        }
        Span span = diagnostic.span();
        // Text that is in no file, such as what a filter parsed, may be the secret itself, so it gets no excerpt.
        Span shown = span == null || span.file().path() != null
                ? span
                : SourceFile.of(span.file().name(), "").firstLine();
        boolean freeText = diagnostic.is(CoreRule.TEMPLATE_REFUSED) || diagnostic.is(CoreRule.INTERNAL);
        return diagnostic
                .at(shown)
                .withMessage(
                        freeText
                                ? "this fails with the real secrets: " + MASK
                                : VALUE.matcher(message).replaceAll(MASK))
                .withNotes(List.of("values are masked, because this shows only with the real secrets"));
    }
}
