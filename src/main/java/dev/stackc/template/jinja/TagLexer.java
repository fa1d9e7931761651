package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateSyntax;
import dev.stackc.value.Printing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Splits the inside of a tag into names, literals and operators. */
final class TagLexer {
    private static final List<String> PAIRS = List.of("//", "**", "==", "!=", ">=", "<=");
    private static final String SINGLES = "+-/*%~[](){}><=.:|,;";

    private final SourceFile file;
    private final String text;
    private final int end;
    private final String newline;
    private final boolean literalBackslashes;
    private final List<Token> tokens;
    private final Deque<Token> brackets = new ArrayDeque<>();
    private int reached;

    TagLexer(Span source, String newline, boolean literalBackslashes, List<Token> tokens) {
        this.file = source.file();
        this.text = file.text();
        this.end = source.end();
        this.newline = newline;
        this.literalBackslashes = literalBackslashes;
        this.tokens = tokens;
    }

    /** Python's {@code \s}. */
    static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u0085';
    }

    /** The tokens of a bare expression. */
    static List<Token> expression(Span source, boolean literalBackslashes) {
        List<Token> tokens = new ArrayList<>();
        TagLexer lexer = new TagLexer(source, "\n", literalBackslashes, tokens);
        int at = source.start();
        while (at < source.end()) {
            at = lexer.token(at, true);
        }
        tokens.add(new Token(Token.Type.END, source.file().span(at, at), ""));
        return tokens;
    }

    /** Adds the tokens up to a closing delimiter outside all brackets, and returns its offset, or its sign's. */
    int scan(Span opener, String closer, boolean print) {
        int at = opener.end();
        while (at < end) {
            char c = text.charAt(at);
            boolean signed = c == '-' || (c == '+' && !print);
            if (brackets.isEmpty() && (text.startsWith(closer, at) || (signed && text.startsWith(closer, at + 1)))) {
                return at;
            }
            try {
                at = token(at, print);
            } catch (Fault fault) {
                boolean later = file.line(at) > opener.line();
                throw fault.note(
                        later
                                ? "in the tag that opens at line "
                                        + opener.origin().line() + "; is its " + closer + " missing?"
                                : null);
            }
        }
        throw fault(opener, "this tag is never closed with " + closer);
    }

    /** Adds the tokens up to a line end outside all brackets, and returns its offset. */
    int scanLine(int from) {
        int at = from;
        while (at < end && !(brackets.isEmpty() && (text.charAt(at) == '\n' || text.charAt(at) == '\r'))) {
            at = token(at, false);
        }
        return at;
    }

    /** Forgets a tag that has a fault, and returns the offset of the token at which it stopped. */
    int abandon() {
        brackets.clear();
        return reached;
    }

    private int token(int at, boolean print) {
        reached = at;
        int c = text.codePointAt(at);
        if (isSpace(text.charAt(at))) {
            return at + 1;
        }
        if (isDigit(at, 10)) {
            return number(at);
        }
        if (c == '_' || Character.isUnicodeIdentifierStart(c)) {
            int after = at;
            while (after < end && isNamePart(text.codePointAt(after))) {
                after = text.offsetByCodePoints(after, 1);
            }
            // Each use of a name looks it up, and the same string compares at once.
            return add(Token.Type.NAME, at, after, text.substring(at, after).intern());
        }
        return c == '"' || c == '\'' ? string(at, print && literalBackslashes) : operator(at);
    }

    private static boolean isNamePart(int c) {
        return Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
    }

    private int operator(int at) {
        for (String pair : PAIRS) {
            if (text.startsWith(pair, at)) {
                return add(Token.Type.OPERATOR, at, at + 2, pair);
            }
        }
        String operator = Character.toString(text.codePointAt(at));
        Span span = file.span(at, at + operator.length());
        if (!SINGLES.contains(operator)) {
            throw fault(span, "unexpected character " + Printing.quote(operator))
                    .note("&!".contains(operator) ? "Jinja writes and, or and not as words" : null);
        }
        Token token = new Token(Token.Type.OPERATOR, span, operator);
        if ("([{".contains(operator)) {
            brackets.push(token);
        } else if (")]}".contains(operator)) {
            Token open = brackets.poll();
            if (open == null) {
                throw fault(span, "unexpected \"" + operator + "\"");
            }
            char expected = ")]}".charAt("([{".indexOf(open.text()));
            if (expected != operator.charAt(0)) {
                throw fault(open.span(), "this \"" + open.text() + "\" is never closed with \"" + expected + "\"");
            }
        }
        tokens.add(token);
        return span.end();
    }

    private int number(int at) {
        int radix = text.charAt(at) == '0' && at + 1 < end ? radixOf(text.charAt(at + 1)) : 10;
        if (radix != 10 && digits(at + 2, radix) > at + 2) {
            return add(Token.Type.INTEGER, at, digits(at + 2, radix));
        }
        int whole = digits(at, 10);
        int after = whole;
        // After a dot this is an index, as in list.0.1, and so has no fraction.
        if (at == 0 || text.charAt(at - 1) != '.') {
            if (text.startsWith(".", after) && isDigit(after + 1, 10)) {
                after = digits(after + 1, 10);
            }
            int exponent = text.startsWith("+", after + 1) || text.startsWith("-", after + 1) ? after + 2 : after + 1;
            if (text.regionMatches(true, after, "e", 0, 1) && isDigit(exponent, 10)) {
                after = digits(exponent, 10);
            }
        }
        if (after > whole) {
            return add(Token.Type.FLOAT, at, after);
        }
        if (text.charAt(at) == '0' && digits(at, 1) < whole) {
            throw fault(file.span(at, whole), "a number cannot start with 0")
                    .note("quote it, or write an octal number as 0o644");
        }
        return add(Token.Type.INTEGER, at, whole);
    }

    static int radixOf(char marker) {
        return switch (marker) {
            case 'x', 'X' -> 16;
            case 'o', 'O' -> 8;
            case 'b', 'B' -> 2;
            default -> 10;
        };
    }

    /** The offset after a run of digits, which single underscores may separate. */
    private int digits(int from, int radix) {
        int at = from;
        while (isDigit(at, radix) || (text.startsWith("_", at) && isDigit(at + 1, radix))) {
            at++;
        }
        return at;
    }

    private boolean isDigit(int at, int radix) {
        int digit = at < end && text.charAt(at) < 128 ? Character.digit(text.charAt(at), 16) : -1;
        return digit >= 0 && digit < radix;
    }

    private int string(int at, boolean literal) {
        int close = at + 1;
        while (close < end && text.charAt(close) != text.charAt(at)) {
            close += text.charAt(close) == '\\' ? 2 : 1;
        }
        if (close >= end) {
            throw fault(file.span(at, at + 1), "this string is never closed");
        }
        String written = text.substring(at + 1, close)
                .replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace("\n", newline);
        try {
            return add(Token.Type.STRING, at, close + 1, literal ? written : StringEscapes.decode(written));
        } catch (Fault fault) {
            throw fault.orAt(file.span(at, close + 1));
        }
    }

    private int add(Token.Type type, int from, int to) {
        return add(type, from, to, text.substring(from, to).replace("_", ""));
    }

    private int add(Token.Type type, int from, int to, String content) {
        tokens.add(new Token(type, file.span(from, to), content));
        return to;
    }

    private static Fault fault(Span span, String message) {
        return new Fault(TemplateSyntax.RULE, span, message);
    }
}
