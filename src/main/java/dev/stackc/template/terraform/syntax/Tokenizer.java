package dev.stackc.template.terraform.syntax;

import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateSyntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the tokens of expressions on demand. Quotes and heredocs are not tokens: the template reader takes over at their
 * opening mark and moves the position past them.
 */
final class Tokenizer {
    private static final List<String> LONG_MARKS =
            List.of("...", "==", "!=", "<=", ">=", "&&", "||", "=>", "::", "<<", "~}");

    enum Type {
        NAME,
        NUMBER,
        MARK,
        NEWLINE,
        END
    }

    record Token(Type type, String text, Span span) {
        boolean is(String wanted) {
            return text.equals(wanted);
        }
    }

    private final SourceFile file;
    private final String text;
    private int position;
    private boolean seesNewlines;
    private @Nullable Token ahead;

    Tokenizer(SourceFile file) {
        this.file = file;
        this.text = file.text();
        this.position = ByteOrderMark.end(text);
    }

    SourceFile file() {
        return file;
    }

    /** The end of what has been taken. */
    int position() {
        return position;
    }

    void moveTo(int offset) {
        position = offset;
        ahead = null;
    }

    /** Says whether a line's end is a token, as it is between attributes, and returns the earlier setting. */
    boolean seeNewlines(boolean wanted) {
        boolean before = seesNewlines;
        seesNewlines = wanted;
        ahead = null;
        return before;
    }

    Span since(Span start) {
        return file.span(start.start(), position);
    }

    Token peek() {
        if (ahead == null) {
            ahead = scan(skipSpace(position));
        }
        return ahead;
    }

    Token next() {
        Token token = peek();
        moveTo(token.span().end());
        return token;
    }

    boolean accept(String wanted) {
        boolean found = peek().is(wanted);
        if (found) {
            next();
        }
        return found;
    }

    void expect(String wanted) {
        if (!accept(wanted)) {
            throw unexpected("\"" + wanted + "\"");
        }
    }

    Token name(String purpose) {
        if (peek().type() != Type.NAME) {
            throw unexpected(purpose);
        }
        return next();
    }

    Fault unexpected(String wanted) {
        Token token = peek();
        String found = switch (token.type()) {
            case END -> "the end of the text";
            case NEWLINE -> "the end of the line";
            case MARK -> token.is("\"") ? "a string" : "\"" + token.text() + "\"";
            case NAME -> "a name";
            case NUMBER -> "a number";
        };
        return new Fault(TemplateSyntax.RULE, token.span(), "expected " + wanted + ", not " + found)
                .note(token.is("'") ? "Terraform's strings take double quotes" : null);
    }

    private int skipSpace(int from) {
        int at = from;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (c == ' ' || c == '\t' || text.startsWith("\r\n", at) || (c == '\n' && !seesNewlines)) {
                at++;
            } else if (c == '#' || text.startsWith("//", at)) {
                int end = text.indexOf('\n', at);
                at = end < 0 ? text.length() : end;
            } else if (text.startsWith("/*", at)) {
                int end = text.indexOf("*/", at + 2);
                if (end < 0) {
                    throw new Fault(TemplateSyntax.RULE, file.span(at, at + 2), "this comment is never closed");
                }
                at = end + 2;
            } else {
                break;
            }
        }
        return at;
    }

    private Token scan(int start) {
        if (start == text.length()) {
            return token(Type.END, start, start);
        }
        if (text.charAt(start) == '\n') {
            return token(Type.NEWLINE, start, start + 1);
        }
        if (isDigit(start)) {
            return token(Type.NUMBER, start, numberEnd(start));
        }
        int nameEnd = nameEnd(start);
        if (nameEnd > start) {
            return token(Type.NAME, start, nameEnd);
        }
        for (String mark : LONG_MARKS) {
            if (text.startsWith(mark, start)) {
                return token(Type.MARK, start, start + mark.length());
            }
        }
        return token(Type.MARK, start, text.offsetByCodePoints(start, 1));
    }

    /** Where a name that starts here ends. Names may hold dashes. */
    int nameEnd(int start) {
        int at = start;
        while (at < text.length()) {
            int c = text.codePointAt(at);
            boolean continues =
                    c == '-' || (Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c));
            if (!(at == start ? c == '_' || Character.isUnicodeIdentifierStart(c) : continues)) {
                break;
            }
            at += Character.charCount(c);
        }
        return at;
    }

    private int numberEnd(int start) {
        int at = start;
        while (true) {
            boolean exponent = text.startsWith("e", at) || text.startsWith("E", at);
            boolean signed = text.startsWith("+", at + 1) || text.startsWith("-", at + 1);
            int digit = exponent && signed ? at + 2 : exponent || text.startsWith(".", at) ? at + 1 : at;
            if (!isDigit(digit)) {
                return at;
            }
            at = digit + 1;
        }
    }

    private boolean isDigit(int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private Token token(Type type, int start, int end) {
        return new Token(type, text.substring(start, end), file.span(start, end));
    }
}
