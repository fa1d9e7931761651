package dev.stackc.python.regex;

import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.MeteredText;
import dev.stackc.source.Unsupported;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A compiled pattern of Python's {@code re}. Each use is bounded by {@link Limit#REGEX_STEPS}. */
public final class PythonRegex {
    private final Pattern pattern;
    private final Map<String, Integer> groupNames;
    private final int groupCount;
    private final boolean matchesEmpty;
    private final @Nullable Budget budget;

    private PythonRegex(
            Pattern pattern,
            Map<String, Integer> groupNames,
            int groupCount,
            boolean matchesEmpty,
            @Nullable Budget budget) {
        this.pattern = pattern;
        this.groupNames = groupNames;
        this.groupCount = groupCount;
        this.matchesEmpty = matchesEmpty;
        this.budget = budget;
    }

    /** Throws a fault without a place where Python would refuse the pattern. */
    public static PythonRegex compile(String source, boolean ignoreCase, boolean multiline) {
        PatternTranslator translator = new PatternTranslator(source, ignoreCase, multiline);
        PatternTranslator.Piece whole = translator.translate();
        try {
            return new PythonRegex(
                    Pattern.compile(whole.java()),
                    translator.groupNames(),
                    translator.groupCount(),
                    whole.least() == 0,
                    null);
        } catch (PatternSyntaxException unsupported) {
            throw Unsupported.fault("this regular expression is not supported: " + unsupported.getDescription());
        }
    }

    /** The same pattern, whose steps also count against one render, so that many long matches are bounded too. */
    public PythonRegex chargedTo(Budget render) {
        return new PythonRegex(pattern, groupNames, groupCount, matchesEmpty, render);
    }

    /** Python's {@code re.escape}. */
    public static String escape(String text) {
        return backslashed(text, "()[]{}?*+-|^$\\.&~# \t\n\r\u000b\f");
    }

    /** The text with a backslash before each of the special characters. */
    public static String backslashed(String text, String special) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            out.append(special.indexOf(text.charAt(i)) < 0 ? "" : "\\").append(text.charAt(i));
        }
        return out.toString();
    }

    public int groupCount() {
        return groupCount;
    }

    /** The number of a group that is given by its name or its digits. */
    public int group(String reference) {
        boolean digits = !reference.isEmpty()
                && reference.length() < 9
                && reference.chars().allMatch(c -> c >= '0' && c <= '9');
        Integer number = digits ? Integer.valueOf(reference) : groupNames.get(reference);
        if (number == null || number > groupCount) {
            throw Fault.evaluation("the regular expression has no group " + reference);
        }
        return number;
    }

    /** The first match anywhere in the text, or null. */
    public @Nullable MatchResult search(String text) {
        Matcher matcher = matcher(pattern, new Metered(text));
        return matcher.find() ? matcher : null;
    }

    public boolean matchesStart(String text) {
        return matcher(pattern, new Metered(text)).lookingAt();
    }

    public boolean matchesWhole(String text) {
        return matcher(pattern, new Metered(text)).matches();
    }

    /**
     * Shows each match to the visitor, which must not keep it.
     *
     * @param most the most matches to visit; 0 for all
     * @return the number visited
     */
    public int forEachMatch(String text, int most, Consumer<MatchResult> visitor) {
        Metered metered = new Metered(text);
        Matcher plain = matcher(pattern, metered);
        // After an empty match Python tries for a longer one at the same place, where Java would step on.
        Matcher advancing =
                matchesEmpty ? matcher(Pattern.compile("(?:" + pattern.pattern() + ")(?!\\G)"), metered) : plain;
        Matcher next = plain;
        int count = 0;
        int from = 0;
        while ((most == 0 || count < most) && next.find(from)) {
            if (splitsCharacter(text, next.start())) {
                from = next.start() + 1;
                next = plain;
                continue;
            }
            visitor.accept(next);
            count++;
            from = next.end();
            next = next.start() == from ? advancing : plain;
        }
        return count;
    }

    private static boolean splitsCharacter(String text, int offset) {
        return offset > 0
                && offset < text.length()
                && Character.isSurrogatePair(text.charAt(offset - 1), text.charAt(offset));
    }

    /** What Python's {@code re.subn} gives. */
    public record Substitution(String text, int count) {}

    /** Replaces at most {@code most} matches, or all for 0. */
    public Substitution substitute(String text, String replacement, int most) {
        Replacement template = new Replacement(replacement, this);
        StringBuilder out = new StringBuilder();
        int[] copied = {0};
        int count = forEachMatch(text, most, match -> {
            template.expand(match, out.append(text, copied[0], match.start()));
            copied[0] = match.end();
        });
        return new Substitution(out.append(text, copied[0], text.length()).toString(), count);
    }

    private static Matcher matcher(Pattern pattern, Metered text) {
        return pattern.matcher(text).useTransparentBounds(true);
    }

    /**
     * Counts the matcher's steps. With transparent bounds each lookahead asks for the length, so the empty lookaheads
     * that the translator adds count the steps that read no character.
     */
    private final class Metered extends MeteredText {
        Metered(String text) {
            super(text);
        }

        @Override
        protected void step() {
            super.step();
            if (steps() % 1024 == 0 && budget != null) {
                budget.spend(128);
            }
        }

        @Override
        public int length() {
            step();
            return super.length();
        }
    }
}
