package dev.stackc.shell;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words, with their quotes. */
final class WordGrammar {
    private static final String LOOK_ALIKES = "\r\u00a0\u200b\ufeff";
    private static final String TYPOGRAPHIC = "\u2018\u201c\u201d\u2013\u2014";
    private static final Pattern BRACES = Pattern.compile(
            "\\{(?:[^\\s{},'\"\\\\;&|<>()]*+(?:,[^\\s{},'\"\\\\;&|<>()]*+)++|-?\\w++\\.\\.-?\\w++(?:\\.\\.\\d++)?)}");
    private static final Pattern PRINTED_LIST = Pattern.compile("\\[u?'[^'\\n]*+'(?:, u?'[^'\\n]*+')++]");

    private final ScriptCursor cursor;
    private final ExpansionGrammar expansions;
    private final boolean extendedGlobs;

    /** What a word may hold that would end any other. */
    enum Place {
        ARGUMENT,
        /** After {@code ==} in {@code [[ ]]}. */
        PATTERN,
        /** After {@code =~}. */
        REGULAR_EXPRESSION
    }

    WordGrammar(ScriptCursor cursor, CommandGrammar commands) {
        this.cursor = cursor;
        this.expansions = new ExpansionGrammar(cursor, this, commands);
        // The script switches them on as it runs, and bash parses each command only then.
        this.extendedGlobs = cursor.bash && cursor.text.contains("extglob");
    }

    ShellWord required(String wanted) {
        if (!cursor.atWord()) {
            throw cursor.unexpected(wanted);
        }
        return word(Place.ARGUMENT);
    }

    /** Reads up to the end of the word in which the cursor stands. */
    ShellWord word(Place place) {
        cursor.countWord();
        int start = cursor.at;
        StringBuilder value = new StringBuilder();
        boolean literal = true;
        while (!cursor.atEnd()) {
            char c = cursor.peek();
            if (cursor.atProcessSubstitution()) {
                cursor.bashOnly(2, "process substitution");
                expansions.substitution(c + "(");
                literal = false;
            } else if (c == '(' && opensGroup(place, start)) {
                nested("(", '(', ')');
                literal = false;
            } else if (ScriptCursor.endsWord(c) && !(c == '|' && place == Place.REGULAR_EXPRESSION)) {
                break;
            } else {
                noteUnquoted(c, start);
                literal &= part(value, false);
            }
        }
        return new ShellWord(start, cursor.at, literal ? value.toString() : null);
    }

    private boolean opensGroup(Place place, int start) {
        return place == Place.REGULAR_EXPRESSION
                || ((extendedGlobs || place == Place.PATTERN)
                        && cursor.at > start
                        && "?*+@!".indexOf(cursor.peek(-1)) >= 0);
    }

    private void noteUnquoted(char c, int start) {
        int at = cursor.at;
        if (LOOK_ALIKES.indexOf(c) >= 0
                || (TYPOGRAPHIC.indexOf(c) >= 0
                        && (at == start || cursor.peek(-1) == '=')
                        && !ScriptCursor.endsWord(cursor.peek(1)))) {
            cursor.remark(Remark.Topic.LOOK_ALIKE, at, at + 1, String.valueOf(c));
        } else if (c == '{') {
            Matcher braces = BRACES.matcher(cursor.text).region(at, cursor.end);
            if (braces.lookingAt()) {
                cursor.bashOnly(braces.end() - at, "brace expansion");
            }
        } else if (c == '[' && at == start) {
            Matcher list = PRINTED_LIST.matcher(cursor.text).region(at, cursor.end);
            if (list.lookingAt()) {
                cursor.remark(Remark.Topic.PRINTED_LIST, at, list.end(), "");
            }
        } else if (c == '\\' && at == start) {
            int blanks = 1;
            while (cursor.peek(blanks) == ' ' || cursor.peek(blanks) == '\t') {
                blanks++;
            }
            if (blanks > 1 && cursor.peek(blanks) == '\n') {
                cursor.remark(Remark.Topic.BROKEN_CONTINUATION, at, at + blanks, "");
            }
        }
    }

    /**
     * Reads a character, an escape, a quoted string or an expansion, and returns whether its value is known.
     *
     * @param quoted whether this is within double quotes, where the other quotes are plain characters
     */
    boolean part(StringBuilder value, boolean quoted) {
        char c = cursor.peek();
        if (c == '$' || c == '`') {
            return expansions.read(value, quoted);
        }
        if (c == '"' && !quoted) {
            return doubleQuoted(value);
        }
        if (c == '\'' && !quoted) {
            singleQuoted(value);
        } else if (c == '\\' && cursor.at + 1 < cursor.end) {
            char escaped = cursor.peek(1);
            if (quoted && "$`\"\\\n".indexOf(escaped) < 0) {
                value.append(c);
            }
            if (escaped != '\n') {
                value.append(escaped);
            }
            cursor.at += 2;
        } else {
            value.append(c);
            cursor.at++;
        }
        return true;
    }

    void singleQuoted(StringBuilder value) {
        int start = cursor.at++;
        if (!cursor.skipPast('\'')) {
            throw openQuote(start);
        }
        value.append(cursor.text, start + 1, cursor.at - 1);
        noteRunaway(start);
    }

    boolean doubleQuoted(StringBuilder value) {
        int start = cursor.at++;
        boolean literal = true;
        while (cursor.peek() != '"') {
            if (cursor.atEnd()) {
                throw openQuote(start);
            }
            literal &= part(value, true);
        }
        cursor.at++;
        noteRunaway(start);
        return literal;
    }

    static ScriptCursor.Refusal openQuote(int start) {
        return new ScriptCursor.Refusal(start, start + 1, "this quote is never closed");
    }

    private void noteRunaway(int start) {
        boolean apostrophe = start > 0 && Character.isLetter(cursor.text.charAt(start - 1));
        boolean opensNext =
                " =".indexOf(cursor.peek(-2)) >= 0 && !cursor.atEnd() && !ScriptCursor.endsWord(cursor.peek());
        for (int at = start; (apostrophe || opensNext) && at < cursor.at; at++) {
            if (cursor.text.charAt(at) == '\n') {
                cursor.remark(Remark.Topic.RUNAWAY_QUOTE, start, start + 1, "");
                return;
            }
        }
    }

    /** Reads from an opener to the bracket that matches it, past quotes and expansions. */
    void nested(String opener, char open, char close) {
        int start = cursor.at;
        cursor.at += opener.length();
        StringBuilder unused = new StringBuilder();
        cursor.descend();
        for (int level = 1; level > 0; ) {
            if (cursor.atEnd()) {
                throw cursor.unclosed(start, opener, String.valueOf(close));
            }
            level += cursor.peek() == open ? 1 : cursor.peek() == close ? -1 : 0;
            part(unused, false);
        }
        cursor.ascend();
    }

    /** The text of a here-document whose end word is not quoted. */
    void expandedText() {
        StringBuilder unused = new StringBuilder();
        while (!cursor.atEnd()) {
            part(unused, true);
        }
    }

    /** Reads text that dash parses at once, and bash only when it comes to run it. */
    void within(int stop, Runnable reading) {
        int outerEnd = cursor.end;
        int outerDepth = cursor.depth();
        cursor.end = stop;
        try {
            reading.run();
        } catch (ScriptCursor.Refusal refusal) {
            if (!cursor.bash) {
                throw refusal;
            }
            cursor.returnTo(outerDepth);
        } finally {
            cursor.end = outerEnd;
        }
    }
}
