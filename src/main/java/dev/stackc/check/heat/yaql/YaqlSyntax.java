package dev.stackc.check.heat.yaql;

import dev.stackc.source.Limit;
import dev.stackc.source.Wording;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells whether a text is a yaql expression. Precedence never decides that, so it builds no tree. */
final class YaqlSyntax {
    private static final List<String> SYMBOLS = List.of(
            "=>", "?.", "=~", "!~", ">=", "<=", "!=", "->", ".", "+", "-", "*", "/", ">", "<", "=", "(", ")", "[", "]",
            "{", "}", ",");
    private static final Set<String> BINARY = Set.of(
            ".", "?.", "=~", "!~", "*", "/", "mod", "+", "-", ">", "<", ">=", "<=", "!=", "=", "in", "and", "or", "->");
    private static final Pattern WORD = Pattern.compile(
            "(?:\\$\\w*|\\b\\d++(?:\\.\\d+)?\\b)|(?<call>\\b[^\\W\\d]\\w*+\\()|(?!__)\\b[^\\W\\d]\\w*",
            Pattern.UNICODE_CHARACTER_CLASS);

    /** The kinds of token that are not their own text. */
    private static final String VALUE = "a value";

    private static final String CALL = "a call";
    private static final String END = "the end";

    private final String text;
    private final Matcher word;
    private String token = END;
    private int start;
    private int end;

    /** Where an expression stops making sense. */
    static final class Refusal extends Exception {
        final int offset;

        Refusal(int offset, String problem) {
            super(problem, null, false, false);
            this.offset = offset;
        }
    }

    private YaqlSyntax(String text) {
        this.text = text;
        this.word = WORD.matcher(text).useTransparentBounds(true);
    }

    static void check(String text) throws Refusal {
        YaqlSyntax syntax = new YaqlSyntax(text);
        syntax.next();
        syntax.value(0);
        syntax.expect(END);
    }

    private void value(int depth) throws Refusal {
        Limit.NESTING.check(depth);
        do {
            while (token.equals("+") || token.equals("-") || token.equals("not")) {
                next();
            }
            operand(depth);
            while (take("[")) {
                arguments("]", depth);
            }
        } while (BINARY.contains(token) && take(token));
    }

    private void operand(int depth) throws Refusal {
        if (take("(")) {
            value(depth + 1);
            expect(")");
        } else if (take(CALL)) {
            arguments(")", depth);
        } else if (take("[")) {
            arguments("]", depth);
        } else if (take("{")) {
            arguments("}", depth);
        } else {
            expect(VALUE);
        }
    }

    /** Values, of which any but the last may be left out, and then {@code name => value} pairs. */
    private void arguments(String closer, int depth) throws Refusal {
        if (take(closer)) {
            return;
        }
        boolean named = false;
        // A pair may follow one gap after a value, and none at the start.
        int gapsLeft = 0;
        do {
            if (!named && token.equals(",")) {
                gapsLeft--;
                continue;
            }
            value(depth + 1);
            named |= token.equals("=>") && gapsLeft >= 0;
            if (named) {
                expect("=>");
                value(depth + 1);
            }
            gapsLeft = 1;
        } while (take(","));
        expect(closer);
    }

    private boolean take(String kind) throws Refusal {
        boolean here = token.equals(kind);
        if (here) {
            next();
        }
        return here;
    }

    private void expect(String kind) throws Refusal {
        if (!take(kind)) {
            String wanted = kind.equals(VALUE) ? kind : kind.equals(END) ? "an operator" : Wording.quote(kind);
            throw new Refusal(
                    start,
                    "needs " + wanted
                            + (token.equals(END)
                                    ? " at its end"
                                    : " before " + Wording.quote(text.substring(start, end))));
        }
    }

    private void next() throws Refusal {
        start = end;
        while (start < text.length() && " \t\r\n".indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        if (start == text.length()) {
            token = END;
        } else if ("'\"`".indexOf(text.charAt(start)) >= 0) {
            string();
        } else if (word.region(start, text.length()).lookingAt()) {
            end = word.end();
            boolean operator = BINARY.contains(word.group()) || word.group().equals("not");
            token = word.group("call") != null ? CALL : operator ? word.group() : VALUE;
        } else {
            token = symbol();
            end = start + token.length();
        }
    }

    private void string() throws Refusal {
        end = start + 1;
        while (end < text.length() && text.charAt(end) != text.charAt(start)) {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        if (end++ >= text.length()) {
            throw new Refusal(start, "has a string that is never closed");
        }
        token = VALUE;
    }

    private String symbol() throws Refusal {
        for (String symbol : SYMBOLS) {
            if (text.startsWith(symbol, start)) {
                return symbol;
            }
        }
        throw new Refusal(start, "cannot have " + Wording.quote(Character.toString(text.codePointAt(start))) + " here");
    }
}
