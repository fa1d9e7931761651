package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateSyntax;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits a template into text and tags, applying the whitespace rules. Spans are those of the file as it was saved. */
final class Lexer {
    private final SourceFile file;
    private final String text;
    private final Syntax syntax;
    private final TagLexer tags;
    private final List<Token> tokens = new ArrayList<>();
    private final SyntaxFaults faults;
    private final int start;
    private final int end;
    private final boolean standardDelimiters;
    private int position;

    private enum Opening {
        BLOCK,
        PRINT,
        COMMENT,
        LINE_STATEMENT,
        LINE_COMMENT
    }

    private Lexer(Span source, Syntax syntax, boolean literalBackslashes, SyntaxFaults faults) {
        this.faults = faults;
        this.file = source.file();
        this.text = file.text();
        this.syntax = syntax;
        this.start = source.start();
        this.end = syntax.keepTrailingNewline ? source.end() : withoutFinalNewline(source);
        this.tags = new TagLexer(file.span(start, end), syntax.newline, literalBackslashes, tokens);
        this.standardDelimiters = syntax.equals(Syntax.DEFAULT);
        this.position = start;
    }

    /** Where {@code literalBackslashes}, strings inside a print tag have no escapes, as in Ansible's variables. */
    static List<Token> tokens(Span source, Syntax syntax, boolean literalBackslashes, SyntaxFaults faults) {
        return new Lexer(source, syntax, literalBackslashes, faults).run();
    }

    private static int withoutFinalNewline(Span source) {
        String text = source.file().text();
        int end = source.end();
        if (end > source.start() && text.charAt(end - 1) == '\n') {
            end--;
        }
        return end > source.start() && text.charAt(end - 1) == '\r' ? end - 1 : end;
    }

    private List<Token> run() {
        int at = position;
        while (at < end) {
            Opening opening = openingAt(at);
            if (opening == null) {
                at++;
            } else {
                tag(opening, at);
                at = position;
            }
        }
        addText(position, end);
        tokens.add(new Token(Token.Type.END, file.span(end, end), ""));
        return tokens;
    }

    /** The longest delimiter at an offset. */
    private @Nullable Opening openingAt(int at) {
        Opening found = null;
        char c = text.charAt(at);
        if (c != '{' && standardDelimiters) {
            return null;
        }
        for (Opening opening : Opening.values()) {
            String delimiter = delimiter(opening);
            if (!delimiter.isEmpty()
                    && has(delimiter, at)
                    && (opening != Opening.LINE_STATEMENT || startsLine(blanksBefore(at)))
                    && (found == null || delimiter.length() > delimiter(found).length())) {
                found = opening;
            }
        }
        return found;
    }

    private String delimiter(Opening opening) {
        return switch (opening) {
            case BLOCK -> syntax.blockStart;
            case PRINT -> syntax.variableStart;
            case COMMENT -> syntax.commentStart;
            case LINE_STATEMENT -> syntax.lineStatement;
            case LINE_COMMENT -> syntax.lineComment;
        };
    }

    private void tag(Opening opening, int at) {
        int inside = openTag(opening, at);
        Span opener = file.span(at, inside);
        int before = tokens.size();
        try {
            inside(opening, opener);
        } catch (Fault fault) {
            faults.add(fault);
            tokens.subList(before, tokens.size()).clear();
            skipBroken(opening, opener);
        }
    }

    /** Goes on as if the rest of a tag were text. After a comment or a raw block that never ends, nothing is code. */
    private void skipBroken(Opening opening, Span opener) {
        int stopped = tags.abandon();
        boolean endless = opening == Opening.COMMENT || position > opener.start();
        position = endless ? end : stopped < lineEnd(opener.end()) ? Math.max(stopped, opener.end()) : opener.end();
        if (opening != Opening.PRINT || text.substring(opener.end(), position).contains(syntax.blockStart)) {
            faults.doubtBlocks();
        }
    }

    private void inside(Opening opening, Span opener) {
        int inside = opener.end();
        switch (opening) {
            case PRINT -> code(opener, Token.Type.PRINT_START, Token.Type.PRINT_END, syntax.variableEnd);
            case COMMENT -> comment(opener);
            case LINE_STATEMENT -> lineStatement(opener);
            case LINE_COMMENT -> position = lineEnd(inside);
            case BLOCK -> {
                int afterRaw = afterWord("raw", inside);
                if (has(syntax.blockEnd, afterRaw) || has("-" + syntax.blockEnd, afterRaw)) {
                    position = close(syntax.blockEnd, afterRaw, false);
                    raw(opener);
                } else {
                    code(opener, Token.Type.TAG_START, Token.Type.TAG_END, syntax.blockEnd);
                }
            }
        }
    }

    /** Adds the text before a tag, stripped as the tag asks, and returns the offset after the opening delimiter. */
    private int openTag(Opening opening, int at) {
        int inside = at + delimiter(opening).length();
        boolean minus = has("-", inside);
        boolean plus = has("+", inside);
        int textEnd = at;
        if (minus) {
            while (textEnd > position && TagLexer.isSpace(text.charAt(textEnd - 1))) {
                textEnd--;
            }
        } else if (opening == Opening.LINE_STATEMENT || opening == Opening.LINE_COMMENT) {
            textEnd = blanksBefore(at);
        } else if (!plus && syntax.lstripBlocks && opening != Opening.PRINT && startsLine(blanksBefore(at))) {
            textEnd = blanksBefore(at);
        }
        addText(position, textEnd);
        return minus || plus ? inside + 1 : inside;
    }

    private void code(Span opener, Token.Type startType, Token.Type endType, String closer) {
        boolean print = startType == Token.Type.PRINT_START;
        tokens.add(new Token(startType, opener, ""));
        int at = tags.scan(opener, closer, print);
        int length = closer.length() + (has(closer, at) ? 0 : 1);
        tokens.add(new Token(endType, file.span(at, at + length), ""));
        position = close(closer, at, !print && syntax.trimBlocks);
    }

    private void lineStatement(Span opener) {
        tokens.add(new Token(Token.Type.TAG_START, opener, ""));
        int at = tags.scanLine(opener.end());
        tokens.add(new Token(Token.Type.TAG_END, file.span(at, at), ""));
        int next = skipSpace(at);
        position = next == end ? end : Math.max(afterNewline(at), text.lastIndexOf('\n', next) + 1);
    }

    private void comment(Span opener) {
        int at = text.indexOf(syntax.commentEnd, opener.end());
        if (at < 0 || at >= end) {
            throw new Fault(TemplateSyntax.RULE, opener, "this comment is never closed with " + syntax.commentEnd)
                    .note(
                            text.startsWith("${#", opener.start() - 1)
                                    ? "for the shell's ${#name}, wrap it in {% raw %} and {% endraw %}"
                                    : null);
        }
        boolean signed = at > opener.end() && (has("-", at - 1) || has("+", at - 1));
        position = close(syntax.commentEnd, signed ? at - 1 : at, syntax.trimBlocks);
    }

    private void raw(Span opener) {
        for (int at = text.indexOf(syntax.blockStart, position);
                at >= 0;
                at = text.indexOf(syntax.blockStart, at + 1)) {
            int inside = at + syntax.blockStart.length();
            int after = afterWord("endraw", has("-", inside) || has("+", inside) ? inside + 1 : inside);
            if (has(syntax.blockEnd, after) || has("-" + syntax.blockEnd, after) || has("+" + syntax.blockEnd, after)) {
                openTag(Opening.BLOCK, at);
                position = close(syntax.blockEnd, after, syntax.trimBlocks);
                return;
            }
        }
        throw new Fault(TemplateSyntax.RULE, opener, "this raw block is never closed with endraw");
    }

    /** The offset after a closing delimiter, its sign, and the whitespace that it takes with it. */
    private int close(String closer, int at, boolean trimNewline) {
        if (has(closer, at)) {
            return trimNewline ? afterNewline(at + closer.length()) : at + closer.length();
        }
        int after = at + 1 + closer.length();
        return has("-", at) ? skipSpace(after) : after;
    }

    /** The offset after a word and the spaces around it, or the end where another word stands there. */
    private int afterWord(String word, int at) {
        int wordStart = skipSpace(at);
        return has(word, wordStart) ? skipSpace(wordStart + word.length()) : end;
    }

    private int skipSpace(int from) {
        int at = from;
        while (at < end && TagLexer.isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private int afterNewline(int at) {
        return has("\r\n", at) ? at + 2 : has("\n", at) || has("\r", at) ? at + 1 : at;
    }

    private int lineEnd(int from) {
        int at = from;
        while (at < end && !isNewline(at)) {
            at++;
        }
        return at;
    }

    private int blanksBefore(int offset) {
        int at = offset;
        while (at > position && TagLexer.isSpace(text.charAt(at - 1)) && !isNewline(at - 1)) {
            at--;
        }
        return at;
    }

    private boolean startsLine(int at) {
        return at == start || isNewline(at - 1);
    }

    private boolean isNewline(int at) {
        return text.charAt(at) == '\n' || text.charAt(at) == '\r';
    }

    private boolean has(String expected, int at) {
        return at + expected.length() <= end && text.startsWith(expected, at);
    }

    /** A line end that differs from the output's becomes a token of its own, so that all others are verbatim. */
    private void addText(int from, int to) {
        int piece = from;
        int at = from;
        while (at < to) {
            int next = isNewline(at) ? Math.min(afterNewline(at), to) : at + 1;
            if (isNewline(at) && !(next - at == syntax.newline.length() && has(syntax.newline, at))) {
                addVerbatim(piece, at);
                tokens.add(new Token(Token.Type.TEXT, file.span(at, next), syntax.newline));
                piece = next;
            }
            at = next;
        }
        addVerbatim(piece, to);
    }

    private void addVerbatim(int from, int to) {
        if (to > from) {
            tokens.add(new Token(Token.Type.TEXT, file.span(from, to), text.substring(from, to)));
        }
    }
}
