package dev.stackc.template.terraform.syntax;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.PastLimit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateSyntax;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Cuts one template (a file, a quoted string or a heredoc) into pieces, and applies its strip markers. */
final class HclTemplateReader {
    private static final int MOST_FAULTS = 100;

    private final Tokenizer tokens;
    private final ExpressionReader expressions;
    private final SourceFile file;
    private final String text;
    private final List<Piece> pieces = new ArrayList<>();
    private final Deque<HclExpr.Iteration> openLoops = new ArrayDeque<>();
    private boolean stripNext;

    HclTemplateReader(Tokenizer tokens, ExpressionReader expressions) {
        this.tokens = tokens;
        this.expressions = expressions;
        this.file = tokens.file();
        this.text = file.text();
    }

    /** Goes on after a faulty tag, so that one run shows every collision in a shell script. */
    HclTemplate file() {
        List<Diagnostic> faults = new ArrayList<>();
        boolean trustVariables = true;
        while (tokens.position() < text.length() && faults.size() < MOST_FAULTS) {
            int start = tokens.position();
            if (isLoneReturn(start)) {
                // HCL's scanner gives up here, and the rest of the file stays as it is.
                pieces.add(Piece.Chunk.of(file.span(start, text.length())));
                break;
            }
            ExpressionReader.Checkpoint before = expressions.checkpoint();
            try {
                piece();
            } catch (Fault fault) {
                expressions.restore(before);
                if (fault.diagnostic().is(PastLimit.RULE)) {
                    throw fault.orAt(file.span(start, start));
                }
                faults.add(ShellCollision.explain(fault.diagnostic(), file, start));
                // A loop that did not parse has bound no names.
                trustVariables &= !(text.startsWith("%{", start)
                        && ShellCollision.tagAt(file, start).text().contains("for "));
                tokens.moveTo(ShellCollision.tagAt(file, start).end());
            }
        }
        List<HclPart> parts = List.of();
        if (faults.isEmpty()) {
            try {
                parts = Nesting.nest(pieces, expressions);
            } catch (Fault fault) {
                faults.add(fault.diagnostic());
            }
        }
        return new HclTemplate(
                new HclExpr.Interpolated(file.span(0, text.length()), parts),
                List.copyOf(faults),
                trustVariables ? expressions.variables() : List.of());
    }

    HclExpr quoted(Span opener) {
        while (!text.startsWith("\"", tokens.position())) {
            int at = tokens.position();
            if (at == text.length() || text.charAt(at) == '\n' || text.charAt(at) == '\r') {
                throw new Fault(TemplateSyntax.RULE, opener, "this string does not end on its line")
                        .note("write \\n for a line break, or use a heredoc");
            }
            if (opensTag(at)) {
                tag();
            } else {
                add(QuotedText.read(tokens));
            }
        }
        tokens.moveTo(tokens.position() + 1);
        return new HclExpr.Interpolated(tokens.since(opener), Nesting.nest(pieces, expressions));
    }

    HclExpr heredoc(Span opener) {
        boolean indented = text.startsWith("-", opener.end());
        int markerStart = opener.end() + (indented ? 1 : 0);
        int markerEnd = tokens.nameEnd(markerStart);
        String marker = text.substring(markerStart, markerEnd);
        if (marker.isEmpty() || !(text.startsWith("\n", markerEnd) || text.startsWith("\r\n", markerEnd))) {
            throw new Fault(
                    TemplateSyntax.RULE, opener, "a heredoc's << must be followed by a name and the end of the line");
        }
        tokens.moveTo(text.indexOf('\n', markerEnd) + 1);
        while (true) {
            int at = tokens.position();
            if (at == text.length()) {
                throw new Fault(
                        TemplateSyntax.RULE, opener, "no whole line that reads " + marker + " ends this heredoc");
            }
            int lineEnd = text.charAt(at - 1) == '\n' ? text.indexOf('\n', at) : -1;
            if (lineEnd >= 0 && text.substring(at, lineEnd).strip().equals(marker)) {
                tokens.moveTo(lineEnd);
                break;
            }
            piece();
        }
        if (indented) {
            removeIndentation();
        }
        return new HclExpr.Interpolated(tokens.since(opener), Nesting.nest(pieces, expressions));
    }

    private boolean opensTag(int at) {
        return text.startsWith("${", at) || text.startsWith("%{", at);
    }

    private boolean isEscapedTag(int at) {
        return opensTag(at + 1) && text.charAt(at) == text.charAt(at + 1);
    }

    private void piece() {
        int start = tokens.position();
        if (opensTag(start)) {
            tag();
            return;
        }
        int end = start;
        if (isEscapedTag(start)) {
            start++;
            end += 3;
        } else {
            do {
                end++;
            } while (!endsChunk(end));
        }
        tokens.moveTo(end);
        add(Piece.Chunk.of(file.span(start, end)));
    }

    /** HCL's scanner also cuts before a line break that follows a sigil and one character, which a strip marker shows. */
    private boolean endsChunk(int at) {
        return at == text.length()
                || text.charAt(at - 1) == '\n'
                || opensTag(at)
                || isEscapedTag(at)
                || isLoneReturn(at)
                || (at >= 2 && "$%".indexOf(text.charAt(at - 2)) >= 0 && "\r\n".indexOf(text.charAt(at)) >= 0);
    }

    private boolean isLoneReturn(int at) {
        return text.charAt(at) == '\r' && !text.startsWith("\n", at + 1);
    }

    private void add(Piece.Chunk chunk) {
        Limit.PIECES.check(pieces.size());
        pieces.add(stripNext ? chunk.withoutFirst(chunk.leadingSpace()) : chunk);
        stripNext = false;
    }

    private void tag() {
        int start = tokens.position();
        boolean stripsBefore = text.startsWith("~", start + 2);
        int last = pieces.size() - 1;
        if (stripsBefore && last >= 0 && pieces.get(last) instanceof Piece.Chunk chunk) {
            pieces.set(last, chunk.withoutTrailingSpace());
        }
        tokens.moveTo(start + (stripsBefore ? 3 : 2));
        boolean outer = tokens.seeNewlines(false);
        Span opener = file.span(start, start + 2);
        Limit.PIECES.check(pieces.size());
        if (text.charAt(start) == '$') {
            HclExpr expression = expressions.expression();
            pieces.add(new Piece.Print(close(opener), expression));
        } else {
            pieces.add(directive(opener));
        }
        tokens.seeNewlines(outer);
    }

    private Piece directive(Span opener) {
        if (tokens.accept("if")) {
            HclExpr condition = expressions.expression();
            return new Piece.If(close(opener), condition);
        }
        if (tokens.accept("for")) {
            HclExpr.Iteration iteration = expressions.iteration();
            Span span = close(opener);
            // Checked here too, since every reference is looked up among the open loops.
            Limit.NESTING.check(openLoops.size());
            openLoops.push(iteration);
            return new Piece.For(span, iteration);
        }
        String word = tokens.peek().text();
        if (!tokens.accept("else") && !tokens.accept("endif") && !tokens.accept("endfor")) {
            throw tokens.unexpected("if, else, endif, for or endfor");
        }
        Span span = close(opener);
        if (word.equals("endfor") && !openLoops.isEmpty()) {
            expressions.unbind(openLoops.pop());
        }
        return new Piece.Closer(span, word);
    }

    private Span close(Span opener) {
        stripNext = tokens.accept("~}");
        if (!stripNext) {
            tokens.expect("}");
        }
        return tokens.since(opener);
    }

    /** Takes the shortest indentation off every line that is not blank. */
    private void removeIndentation() {
        List<Integer> lineStarts = new ArrayList<>();
        int shortest = Integer.MAX_VALUE;
        for (int i = 0; i < pieces.size(); i++) {
            if (i > 0
                    && !(pieces.get(i - 1) instanceof Piece.Chunk before
                            && before.text().endsWith("\n"))) {
                continue;
            }
            if (!(pieces.get(i) instanceof Piece.Chunk line)) {
                return;
            }
            if (line.leadingSpace() < line.text().length() || !line.text().endsWith("\n")) {
                shortest = Math.min(shortest, line.leadingSpace());
                lineStarts.add(i);
            }
        }
        for (int i : lineStarts) {
            pieces.set(i, ((Piece.Chunk) pieces.get(i)).withoutFirst(shortest));
        }
    }
}
