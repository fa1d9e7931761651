package dev.stackc.compiler;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.InternalBug;
import dev.stackc.source.OutsideConfinement;
import dev.stackc.source.PastLimit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.rule.SecretUnavailable;
import dev.stackc.source.rule.TemplateRefused;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the diagnostics of a render with real secrets safe to show. */
final class SecretMask {
    private static final String MASK = "***";
    private static final String FAILS = "this fails with the real secrets: " + MASK;

    /** Quoted text, and words that may be a number, a hash, an encoding or a path. */
    private static final Pattern VALUE =
            Pattern.compile("\"(?s:.*)\"|(?<!\\w)'(?s:.*)'|\\S*[0-9=]\\S*|\\S{20,}|\\S*\\w[./]\\w\\S*|/\\S+");

    private static final Pattern WORD = Pattern.compile("[^\\s,:()*&!<>\\[\\]]{3,}");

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
            if (!secret.isBlank() && secret.strip().length() <= message.length()) {
                message = Pattern.compile(
                                secret.strip(), Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                        .matcher(message)
                        .replaceAll(MASK);
            }
        }
        if (diagnostic.is(SecretUnavailable.RULE) || diagnostic.is(PastLimit.RULE)) {
            return diagnostic.withMessage(message);
        }
        Span span = diagnostic.span();
        // Text that is in no file, such as what a filter parsed, may be the secret itself, so it gets no excerpt.
        Span shown = span == null || span.file().path() != null
                ? span
                : SourceFile.of(span.file().name(), "").firstLine();
        return diagnostic
                .at(shown)
                .withMessage(withoutValues(diagnostic, message, secrets))
                .withNotes(List.of("values are masked, because this shows only with the real secrets"));
    }

    private static String withoutValues(Diagnostic diagnostic, String message, Set<String> secrets) {
        // These hold a path, a name or an author's sentence, where nothing tells a value from a word.
        if (diagnostic.is(TemplateRefused.RULE) || diagnostic.is(InternalBug.RULE)) {
            return FAILS;
        }
        if (diagnostic.is(OutsideConfinement.RULE)) {
            return MASK + " leads outside the project";
        }
        if (diagnostic.is(FileUnreadable.RULE)) {
            return "cannot read " + MASK;
        }
        String all = String.join("\n", secrets).toLowerCase(Locale.ROOT);
        String rest = WORD.matcher(VALUE.matcher(message).replaceAll(MASK))
                .replaceAll(word -> isPart(word.group(), all) ? MASK : Matcher.quoteReplacement(word.group()));
        return rest.equals(MASK) ? FAILS : rest;
    }

    /** Words as short as "the" turn up in any long key by chance. */
    private static boolean isPart(String word, String secrets) {
        return !word.matches("[a-z]{3}") && secrets.contains(word.toLowerCase(Locale.ROOT));
    }
}
