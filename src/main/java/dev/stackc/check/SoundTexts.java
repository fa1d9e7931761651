package dev.stackc.check;

import dev.stackc.source.SourceFile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The texts, and parts of texts, in which the checks of one target found nothing, so that {@code explore} checks none twice. Safe to share between threads. */
public final class SoundTexts {
    private static final long MOST_CHARACTERS = 32_000_000;

    private final Set<List<Object>> known = new HashSet<>();
    private long characters;

    /** All that the check of a text depends on; null for a stack or an environment, which are judged with other files. */
    static @Nullable List<Object> key(SourceFile file, Kind kind, boolean isOutput, boolean isTopLevel) {
        return kind.isStack() || kind == Kind.HEAT_ENVIRONMENT
                ? null
                : List.of(file.text(), file.name(), file.span(0, 0).origin(), kind, isOutput, isTopLevel);
    }

    /** A key holds all that a check depends on. */
    public synchronized boolean contains(List<Object> key) {
        return known.contains(key);
    }

    public synchronized void add(List<Object> key, int length) {
        if (characters < MOST_CHARACTERS && known.add(key)) {
            characters += length;
        }
    }
}
