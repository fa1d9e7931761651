package dev.stackc.template.terraform.function;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * A regular expression in Go's RE2 syntax, rewritten for Java. What RE2 lacks, such as look-around, is refused.
 *
 * @param groupNames the name of each group, empty for a group that has none
 */
record GoRegex(Pattern pattern, List<String> groupNames) {
    static GoRegex compile(String source) {
        Rewriter rewriter = new Rewriter(source);
        try {
            return new GoRegex(
                    Pattern.compile(rewriter.rewrite(), Pattern.UNIX_LINES | Pattern.UNICODE_CASE), rewriter.names);
        } catch (PatternSyntaxException malformed) {
            throw invalid(malformed.getDescription().toLowerCase(Locale.ROOT));
        }
    }

    private static Fault invalid(String reason) {
        return Fault.evaluation("the regular expression is not valid: " + reason);
    }

    private static final class Rewriter {
        private static final Pattern REPEAT = Pattern.compile("[*+?]|\\{(0|[1-9]\\d{0,8})(?:,(0|[1-9]\\d{0,8})?)?}");
        private static final Pattern GROUP = Pattern.compile("\\(\\?(?:P?<(\\w+)>|([imsU]*)(?:-([imsU]+))?([:)]))");
        private static final Pattern POSIX = Pattern.compile("\\[:(\\^?)([a-z]+):]");
        private static final Pattern PROPERTY = Pattern.compile("\\\\([pP])(?:([A-Z])|\\{(\\^?)(\\w+)})");
        private static final Pattern CODE =
                Pattern.compile("\\\\(?:x\\p{XDigit}{2}|x\\{\\p{XDigit}+}|(0[0-7]{0,2}|[1-7][0-7]{1,2}))");
        private static final String BOUNDARY = "(?:(?<=\\w)(?!\\w)|(?<!\\w)(?=\\w))";

        private final String source;
        private final StringBuilder out = new StringBuilder();
        private final List<String> names = new ArrayList<>();
        private final Deque<String> outerFlags = new ArrayDeque<>();
        private String flags = "";
        private int at;

        Rewriter(String source) {
            this.source = source;
        }

        String rewrite() {
            while (at < source.length()) {
                char c = source.charAt(at);
                Matcher repeat = take(REPEAT);
                if (repeat != null) {
                    repeat(repeat);
                } else if (c == '\\') {
                    escape(false);
                } else if (c == '[') {
                    characterClass();
                } else if (c == '(') {
                    group();
                } else {
                    at++;
                    flags = c == ')' && !outerFlags.isEmpty() ? outerFlags.pop() : flags;
                    out.append(
                            switch (c) {
                                case '$' -> flags.contains("m") ? "(?![^\\n])" : "\\z";
                                case '^' -> flags.contains("m") ? "(?<![^\\n])" : "\\A";
                                case '{' -> "\\{";
                                default -> String.valueOf(c);
                            });
                }
            }
            return out.toString();
        }

        private @Nullable Matcher take(Pattern pattern) {
            Matcher matcher = pattern.matcher(source).region(at, source.length());
            if (!matcher.lookingAt()) {
                return null;
            }
            at = matcher.end();
            return matcher;
        }

        private void repeat(Matcher repeat) {
            for (int group = 1; group <= 2; group++) {
                if (repeat.group(group) != null && Integer.parseInt(repeat.group(group)) > 1000) {
                    throw invalid("a count is above 1000");
                }
            }
            boolean lazy = source.startsWith("?", at);
            at += lazy ? 1 : 0;
            if (take(REPEAT) != null) {
                throw invalid("one repetition follows another");
            }
            out.append(repeat.group()).append(lazy != flags.contains("U") ? "?" : "");
        }

        private void group() {
            Limit.NESTING.check(outerFlags.size());
            Matcher special = take(GROUP);
            if (special == null && source.startsWith("(?", at)) {
                throw invalid("RE2 has no look-around and no such group");
            }
            if (special == null || special.group(1) != null) {
                at += special == null ? 1 : 0;
                names.add(special == null ? "" : special.group(1));
                outerFlags.push(flags);
                out.append('(');
                return;
            }
            if (special.group(4).equals(":")) {
                outerFlags.push(flags);
            }
            String cleared = Objects.requireNonNullElse(special.group(3), "");
            String wanted = flags + special.group(2);
            flags = "";
            for (String flag : List.of("i", "m", "s", "U")) {
                flags += wanted.contains(flag) && !cleared.contains(flag) ? flag : "";
            }
            out.append(special.group().replace("U", ""));
        }

        private void characterClass() {
            String opener = source.startsWith("[^", at) ? "[^" : "[";
            out.append(opener);
            at += opener.length();
            int first = at;
            while (at < source.length() && (at == first || source.charAt(at) != ']')) {
                char c = source.charAt(at);
                Matcher posix = take(POSIX);
                if (posix != null) {
                    out.append(posixClass(posix.group(2), !posix.group(1).isEmpty()));
                } else if (c == '\\') {
                    escape(true);
                } else {
                    out.append("[]&^".indexOf(c) >= 0 ? "\\" : "").append(c);
                    at++;
                }
            }
            if (at++ == source.length()) {
                throw invalid("a character class is never closed");
            }
            out.append(']');
        }

        private static String posixClass(String name, boolean negated) {
            String java = switch (name) {
                case "word" -> "\\w";
                case "ascii" -> "\\p{ASCII}";
                case "xdigit" -> "\\p{XDigit}";
                default -> "\\p{" + Character.toUpperCase(name.charAt(0)) + name.substring(1) + "}";
            };
            return negated ? "[^" + java + "]" : java;
        }

        private void escape(boolean inClass) {
            Matcher code = take(CODE);
            Matcher property = code == null ? take(PROPERTY) : null;
            if (code != null) {
                out.append(
                        code.group(1) == null
                                ? code.group()
                                : "\\x{" + Integer.toHexString(Integer.parseInt(code.group(1), 8)) + "}");
            } else if (property != null) {
                String name = Objects.requireNonNullElse(property.group(2), property.group(4));
                boolean negated = property.group(1).equals("P") != "^".equals(property.group(3));
                out.append(negated ? "\\P{" : "\\p{")
                        .append(name.equals("Any") ? "all" : "Is" + name)
                        .append('}');
            } else if (source.startsWith("\\Q", at) && !inClass) {
                int end = source.indexOf("\\E", at);
                out.append(Pattern.quote(source.substring(at + 2, end < 0 ? source.length() : end)));
                at = end < 0 ? source.length() : end + 2;
            } else if (at + 1 == source.length()) {
                throw invalid("it ends in a backslash");
            } else {
                out.append(letterEscape(source.charAt(at + 1), inClass));
                at += 2;
            }
        }

        private static String letterEscape(char letter, boolean inClass) {
            boolean known =
                    letter < 0x80 && (!Character.isLetterOrDigit(letter) || "afnrtvdDsSwW".indexOf(letter) >= 0);
            if (!known && (inClass || "AzbB".indexOf(letter) < 0)) {
                throw invalid("RE2 has no escape \\" + letter);
            }
            return switch (letter) {
                case 'v' -> "\\x0B";
                case 's' -> "[\\t\\n\\f\\r ]";
                case 'S' -> "[^\\t\\n\\f\\r ]";
                case 'b' -> BOUNDARY;
                case 'B' -> "(?!" + BOUNDARY + ")";
                default -> "\\" + letter;
            };
        }
    }
}
