package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateSyntax;
import java.util.List;

/** The parsers' place in the tokens. */
final class Tokens {
    private final List<Token> tokens;
    private int index;
    private int depth;

    Tokens(List<Token> tokens) {
        this.tokens = tokens;
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return tokens.get(Math.min(index + ahead, tokens.size() - 1));
    }

    Token next() {
        Token token = peek();
        index = Math.min(index + 1, tokens.size() - 1);
        return token;
    }

    boolean at(String word) {
        return peek().is(word);
    }

    boolean at(Token.Type type) {
        return peek().type() == type;
    }

    boolean skip(String word) {
        boolean found = at(word);
        if (found) {
            next();
        }
        return found;
    }

    Token expect(String word) {
        if (!at(word)) {
            throw unexpected("\"" + word + "\"");
        }
        return next();
    }

    Token expect(Token.Type type, String described) {
        if (!at(type)) {
            throw unexpected(described);
        }
        return next();
    }

    /** Takes the end of a tag, and gives the whole tag. */
    Span endTag(Span start) {
        expect(Token.Type.TAG_END, "the end of the tag");
        return since(start);
    }

    /** Goes past the end of the tag of which a part was taken last, and gives that tag's first word. */
    String leaveTag() {
        int start = index - 1;
        while (tokens.get(start).type() != Token.Type.TAG_START
                && tokens.get(start).type() != Token.Type.PRINT_START) {
            start--;
        }
        int end = start;
        while (tokens.get(end).type() != Token.Type.TAG_END && tokens.get(end).type() != Token.Type.PRINT_END) {
            end++;
        }
        index = end + 1;
        return tokens.get(start + 1).text();
    }

    Fault unexpected(String expected) {
        return new Fault(
                TemplateSyntax.RULE, peek().span(), "expected " + expected + ", but found " + peek().describe());
    }

    /** From the start of a span to the end of the last token taken. */
    Span since(Span first) {
        return first.to(tokens.get(Math.max(0, index - 1)).span());
    }

    /** Goes one level deeper into the tree, and returns the level to {@link #restore}. */
    int deeper() {
        if (depth >= Limit.NESTING.maximum()) {
            throw Limit.NESTING.exceeded().orAt(peek().span());
        }
        return depth++;
    }

    int depth() {
        return depth;
    }

    void restore(int level) {
        depth = level;
    }
}
