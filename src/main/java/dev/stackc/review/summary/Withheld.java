package dev.stackc.review.summary;

import dev.stackc.compiler.Redactor;
import dev.stackc.review.diff.HiddenValues;
import dev.stackc.review.diff.StackFiles;
import dev.stackc.review.diff.TargetState;
import dev.stackc.review.golden.HiddenStandIns;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.stack.StackInputs;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The hidden and {@code NoEcho} values of all targets, on both sides. A diff masks them in its own stack; a review also
 * quotes sources and other files, where they are known by their look and by the lines that wrote them.
 */
public final class Withheld {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]|[\\u2028-\\u202E\\u2066-\\u2069]");

    private final Redactor redactor = new Redactor();
    private final Set<String> names = new HashSet<>();
    private final Map<List<String>, BitSet> lines = new HashMap<>();

    void add(TargetState state) {
        for (StackInputs stack : state.stacks().values()) {
            HiddenValues hidden = new HiddenValues();
            hidden.add(new StackFiles(stack, null));
            hidden.values().forEach(redactor::addSecret);
            names.addAll(hidden.names());
            for (Span place : hidden.isEmpty() ? List.<Span>of() : HiddenStandIns.places(stack)) {
                add(place);
            }
        }
    }

    /** Withholds the lines of a span, and all lines that wrote it. */
    void add(Span place) {
        SourceFile file = place.file();
        int last = file.line(Math.max(place.start(), place.stripped().end() - 1));
        lines.computeIfAbsent(content(file), key -> new BitSet()).set(place.line(), last + 1);
        SourceMap map = file.map();
        for (SourceMap.Segment segment :
                map == null ? List.<SourceMap.Segment>of() : map.between(place.start(), place.end())) {
            Span piece = file.span(Math.max(place.start(), segment.start()), Math.min(place.end(), segment.end()));
            Span producer = segment.from().verbatim()
                    ? piece.producer()
                    : segment.from().span();
            Stream.of(producer, segment.from().value()).filter(Objects::nonNull).forEach(this::add);
        }
    }

    /** A file that is read under two paths, or on both sides, is two objects. */
    private static List<String> content(SourceFile file) {
        return List.of(file.name(), file.text());
    }

    /** Whether a template may hold a hidden value in a branch that no target takes, where nothing marks it. */
    public boolean maySpeakOfHidden(SourceFile template) {
        return Pattern.compile("\\b(hidden|NoEcho)[\"']?\\s*:")
                        .matcher(template.text())
                        .find()
                || names.stream().anyMatch(template.text()::contains);
    }

    /** A line as it may be shown; null where it may not. */
    public @Nullable String line(SourceFile file, int number) {
        BitSet withheld = lines.get(content(file));
        return withheld != null && withheld.get(number)
                ? null
                : text(file.lineSpan(number).text());
    }

    /** Also without the characters that would reorder or break the text around it. */
    public String text(String text) {
        return UNPRINTABLE.matcher(redactor.apply(text)).replaceAll("\uFFFD");
    }

    boolean isIn(String text) {
        return !redactor.apply(text).equals(text);
    }

    Diagnostic masked(Diagnostic diagnostic) {
        return redactor.apply(diagnostic);
    }
}
