package dev.stackc.template.jinjava;

import com.hubspot.jinjava.JinjavaConfig;
import com.hubspot.jinjava.interpret.TemplateError;
import com.hubspot.jinjava.interpret.TemplateSyntaxException;
import com.hubspot.jinjava.tree.parse.TextToken;
import com.hubspot.jinjava.tree.parse.Token;
import com.hubspot.jinjava.tree.parse.TokenScanner;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where each of Jinjava's tokens stands. Its own line numbers miss every newline that it trims, so they serve only to
 * tell tokens apart, and the places come from laying the tokens end to end over the file.
 */
final class TokenPlaces {
    private final List<Token> tokens = new ArrayList<>();
    private final List<Span> spans = new ArrayList<>();
    private int next;

    TokenPlaces(Span source, JinjavaConfig config) {
        String text = source.file().text();
        int at = source.start();
        try {
            for (TokenScanner scanner = new TokenScanner(source.text(), config); scanner.hasNext(); ) {
                Token token = scanner.next();
                Limit.PIECES.check(tokens.size());
                if (!text.startsWith(token.getImage(), at)) {
                    return;
                }
                Span span = source.file().span(at, at + token.getImage().length());
                tokens.add(token);
                spans.add(span);
                boolean trims = config.isTrimBlocks()
                        && (span.text().endsWith("%}") || span.text().endsWith("#}"));
                at = span.end() + (trims && !(token instanceof TextToken) && text.startsWith("\n", span.end()) ? 1 : 0);
            }
        } catch (RuntimeException malformed) {
            throw Failures.of(malformed).orAt(source.file().span(at, at + 1));
        }
    }

    /** The place of a node's token, or null. Tokens must be asked for in the order of the text. */
    @Nullable
    Span of(Token token) {
        while (next < tokens.size()) {
            Token candidate = tokens.get(next++);
            if (candidate.getLineNumber() == token.getLineNumber()
                    && candidate.getStartPosition() == token.getStartPosition()
                    && candidate.getImage().startsWith(token.getImage())) {
                return spans.get(next - 1);
            }
        }
        return null;
    }

    /** The place of a syntax error, or null where its numbers fit no token, or several. */
    @Nullable
    Span of(TemplateError error) {
        List<Span> fitting = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).getLineNumber() == error.getLineno()
                    && tokens.get(i).getStartPosition() == error.getStartPosition()
                    && spans.get(i).text().startsWith("{")) {
                fitting.add(spans.get(i));
            }
        }
        if (fitting.size() > 1 && error.getException() instanceof TemplateSyntaxException syntax) {
            fitting.removeIf(span -> !span.text().equals(syntax.getCode()));
        }
        return fitting.size() == 1 ? fitting.get(0) : null;
    }
}
