package dev.stackc.schema;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.MeteredText;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Matches the patterns of schemas and parameters, and gives up on one that Java lacks or that takes too long. */
public final class SchemaPatterns {
    private static final long STEPS_A_MATCH = 2_000_000;

    private final Map<String, Optional<Pattern>> compiled = new HashMap<>();
    private long steps;

    /** Whether it is certain that the pattern occurs nowhere in the text. */
    public boolean isAbsent(String pattern, String text) {
        Optional<Pattern> known = compiled.get(pattern);
        if (known == null) {
            known = compile(pattern);
            compiled.put(pattern, known);
        }
        Limit.REGEX_STEPS.check(steps);
        try {
            return known.isPresent()
                    && !known.get()
                            .matcher(new Counted(text, steps + STEPS_A_MATCH))
                            .find();
        } catch (Fault | StackOverflowError tooHard) {
            return false;
        }
    }

    private static Optional<Pattern> compile(String pattern) {
        try {
            return Optional.of(Pattern.compile(pattern, Pattern.UNICODE_CHARACTER_CLASS));
        } catch (PatternSyntaxException otherDialect) {
            return Optional.empty();
        }
    }

    /** A text that counts how often the matcher reads it. */
    private final class Counted extends MeteredText {
        private final long lastStep;

        Counted(String text, long lastStep) {
            super(text);
            this.lastStep = lastStep;
        }

        @Override
        protected void step() {
            if (++steps > lastStep) {
                throw Limit.REGEX_STEPS.exceeded();
            }
        }
    }
}
