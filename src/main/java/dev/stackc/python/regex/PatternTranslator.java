package dev.stackc.python.regex;

import dev.stackc.source.Limit;
import dev.stackc.source.Unsupported;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Rewrites a pattern of Python's {@code re} as one that means the same to Java, refusing what Python refuses. */
final class PatternTranslator {
    private static final long UNBOUNDED = Integer.MAX_VALUE;
    private static final String FLAGS = "aimsux";

    /** An empty lookahead, which costs a step where the matcher could otherwise branch without reading. */
    private static final String STEP = "(?=)";

    /** Translated text, with the fewest and the most characters that it matches. */
    record Piece(String java, long least, long most) {}

    private final Cursor cursor;
    private final Map<String, Integer> names = new HashMap<>();
    private final Map<Integer, Piece> closedGroups = new HashMap<>();
    private int groupCount;
    private String flags;

    PatternTranslator(String source, boolean ignoreCase, boolean multiline) {
        this.cursor = new Cursor(source, "regular expression");
        this.flags = (ignoreCase ? "i" : "") + (multiline ? "m" : "");
    }

    Piece translate() {
        for (int start = 0; cursor.take("(?"); start = cursor.offset()) {
            String added = flagLetters();
            if (added.isEmpty() || !cursor.take(")")) {
                cursor.moveTo(start);
                break;
            }
            flags += added;
        }
        Piece whole = alternatives(0);
        if (!cursor.atEnd()) {
            throw cursor.invalid("a ) closes nothing");
        }
        return wrap(caseGroup(), whole);
    }

    Map<String, Integer> groupNames() {
        return names;
    }

    int groupCount() {
        return groupCount;
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    private String caseGroup() {
        return !has('i') ? "(?-i:" : has('a') ? "(?i-u:" : "(?iu:";
    }

    private String flagLetters() {
        StringBuilder letters = new StringBuilder();
        while (FLAGS.indexOf(cursor.peek()) >= 0) {
            letters.appendCodePoint(cursor.next());
        }
        return letters.toString();
    }

    private Piece alternatives(int depth) {
        Limit.NESTING.check(depth);
        StringBuilder java = new StringBuilder();
        long least = UNBOUNDED;
        long most = 0;
        String separator = "";
        do {
            Piece branch = sequence(depth);
            java.append(separator).append(branch.least() == 0 ? STEP : "").append(branch.java());
            least = Math.min(least, branch.least());
            most = Math.max(most, branch.most());
            separator = "|";
        } while (cursor.take("|"));
        return new Piece(java.toString(), least, most);
    }

    private Piece sequence(int depth) {
        StringBuilder java = new StringBuilder();
        long least = 0;
        long most = 0;
        skipComments();
        while (!cursor.atEnd() && cursor.peek() != '|' && cursor.peek() != ')') {
            Piece piece = repeated(depth);
            java.append(piece.java());
            least = Math.min(UNBOUNDED, least + piece.least());
            most = Math.min(UNBOUNDED, most + piece.most());
        }
        return new Piece(java.toString(), least, most);
    }

    private void skipComments() {
        while (true) {
            if (cursor.take("(?#")) {
                cursor.until(')');
            } else if (has('x') && cursor.peek() == '#') {
                while (!cursor.atEnd() && cursor.peek() != '\n') {
                    cursor.next();
                }
            } else if (has('x') && " \t\n\r\f\u000b".indexOf(cursor.peek()) >= 0) {
                cursor.next();
            } else {
                return;
            }
        }
    }

    private Piece repeated(int depth) {
        if (bounds() != null) {
            throw cursor.invalid("there is nothing to repeat");
        }
        Piece anchor = anchor();
        Piece atom = anchor != null ? anchor : atom(depth);
        skipComments();
        Piece bounds = anchor != null ? null : bounds();
        if (bounds == null) {
            return atom;
        }
        String mode = cursor.take("?") ? "?" : cursor.take("+") ? "+" : "";
        skipComments();
        String body = atom.least() == 0 ? "(?:" + STEP + atom.java() + ")" : atom.java();
        return new Piece(
                body + bounds.java() + mode + (bounds.least() == 0 ? STEP : ""),
                Math.min(UNBOUNDED, atom.least() * bounds.least()),
                Math.min(UNBOUNDED, atom.most() * bounds.most()));
    }

    /** A quantifier with its counts, or null. A brace that starts none is an ordinary character. */
    private @Nullable Piece bounds() {
        int start = cursor.offset();
        if (cursor.take("*")) {
            return new Piece("*", 0, UNBOUNDED);
        } else if (cursor.take("+")) {
            return new Piece("+", 1, UNBOUNDED);
        } else if (cursor.take("?")) {
            return new Piece("?", 0, 1);
        } else if (!cursor.take("{")) {
            return null;
        }
        String from = cursor.digits(10, Integer.MAX_VALUE);
        boolean range = cursor.take(",");
        String to = range ? cursor.digits(10, Integer.MAX_VALUE) : from;
        if ((from.isEmpty() && !range) || !cursor.take("}")) {
            cursor.moveTo(start);
            return null;
        }
        if (from.length() > 9 || to.length() > 9) {
            throw cursor.invalid("the count is too large");
        }
        long least = from.isEmpty() ? 0 : Long.parseLong(from);
        long most = to.isEmpty() ? UNBOUNDED : Long.parseLong(to);
        if (most < least) {
            throw cursor.invalid("the first count is larger than the second");
        }
        return new Piece("{" + least + "," + to + "}", least, most);
    }

    private @Nullable Piece anchor() {
        String word = CharacterSets.category('w', has('a'));
        String boundary = "(?<=" + word + ")(?!" + word + ")|(?<!" + word + ")(?=" + word + ")";
        String java = null;
        if (cursor.take("^")) {
            java = has('m') ? "(?<![^\\n])" : "\\A";
        } else if (cursor.take("$")) {
            java = has('m') ? "(?![^\\n])" : "(?=\\n?\\z)";
        } else if (cursor.take("\\A")) {
            java = "\\A";
        } else if (cursor.take("\\Z")) {
            java = "\\z";
        } else if (cursor.take("\\b")) {
            java = "(?=" + boundary + ")";
        } else if (cursor.take("\\B")) {
            java = "(?!" + boundary + "|\\A\\z)";
        }
        return java == null ? null : new Piece(java, 0, 0);
    }

    private Piece atom(int depth) {
        int c = cursor.next();
        return switch (c) {
            case '(' -> group(depth + 1);
            case '\\' -> escape();
            case '[' -> single(CharacterSets.bracketed(cursor, has('a')));
            case '.' -> single(has('s') ? "[\\x00-\\x{10ffff}]" : "[^\\n]");
            default -> single(CharacterSets.literal(c));
        };
    }

    private static Piece single(String java) {
        return new Piece(java, 1, 1);
    }

    private Piece escape() {
        String category = CharacterSets.category(cursor.peek(), has('a'));
        if (category != null) {
            cursor.next();
            return single(category);
        }
        int octal = cursor.octal();
        String number = octal < 0 ? cursor.digits(10, 2) : "";
        return number.isEmpty()
                ? single(CharacterSets.literal(octal < 0 ? CharacterSets.escaped(cursor) : octal))
                : reference(Integer.parseInt(number));
    }

    private Piece reference(int number) {
        Piece group = closedGroups.get(number);
        if (group == null) {
            throw cursor.invalid("it refers to a group that has not ended before");
        }
        return new Piece("(?:\\" + number + ")", group.least(), group.most());
    }

    private Piece group(int depth) {
        if (!cursor.take("?")) {
            return capture(depth);
        }
        if (cursor.take("P<")) {
            String name = cursor.until('>');
            if (!isIdentifier(name) || names.put(name, groupCount + 1) != null) {
                throw cursor.invalid("a group's name must be a word that no other group has");
            }
            return capture(depth);
        }
        if (cursor.take("P=")) {
            return reference(names.getOrDefault(cursor.until(')'), 0));
        }
        if (cursor.take(">")) {
            return wrap("(?>", body(depth));
        }
        for (String look : List.of("=", "!", "<=", "<!")) {
            if (cursor.take(look)) {
                Piece body = body(depth);
                if (look.startsWith("<") && body.least() != body.most()) {
                    throw cursor.invalid("a look-behind must have a fixed width");
                }
                return new Piece("(?" + look + body.java() + ")", 0, 0);
            }
        }
        if (cursor.take("(")) {
            throw Unsupported.fault("conditional groups, as in (?(1)a|b), are not supported in regular expressions");
        }
        return withFlags(depth);
    }

    private static boolean isIdentifier(String name) {
        return !name.isEmpty()
                && !Character.isDigit(name.charAt(0))
                && name.codePoints().allMatch(c -> c == '_' || Character.isLetterOrDigit(c));
    }

    private Piece withFlags(int depth) {
        String outer = flags;
        String added = flagLetters();
        String removed = (cursor.take("-") ? flagLetters() : "") + (added.contains("u") ? "a" : "");
        if (!cursor.take(":")) {
            throw cursor.invalid(
                    cursor.peek() == ')'
                            ? "flags for the whole expression must stand at its start"
                            : "Python has no such group; a named one is (?P<name>...)");
        }
        flags += added;
        for (int i = 0; i < removed.length(); i++) {
            flags = flags.replace(removed.substring(i, i + 1), "");
        }
        Piece group = wrap(caseGroup(), body(depth));
        flags = outer;
        return group;
    }

    private Piece capture(int depth) {
        int number = ++groupCount;
        Piece group = wrap("(", body(depth));
        closedGroups.put(number, group);
        return group;
    }

    private Piece body(int depth) {
        Piece body = alternatives(depth);
        if (!cursor.take(")")) {
            throw cursor.invalid("a ( is never closed");
        }
        return body;
    }

    private static Piece wrap(String opening, Piece body) {
        return new Piece(opening + body.java() + ")", body.least(), body.most());
    }
}
