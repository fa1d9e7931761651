package dev.stackc.template.terraform.syntax;

import dev.stackc.source.Branch;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateSyntax;
import dev.stackc.template.terraform.data.Hcl;
import java.util.ArrayList;
import java.util.List;

/** Pairs the directives of a template, and joins the lines of text between them. */
final class Nesting {
    private final List<Piece> pieces;
    private final ExpressionReader depth;
    private int next;

    private Nesting(List<Piece> pieces, ExpressionReader depth) {
        this.pieces = pieces;
        this.depth = depth;
    }

    static List<HclPart> nest(List<Piece> pieces, ExpressionReader depth) {
        Nesting nesting = new Nesting(pieces, depth);
        List<HclPart> parts = nesting.parts();
        if (nesting.next < pieces.size() && pieces.get(nesting.next) instanceof Piece.Closer stray) {
            throw new Fault(
                    TemplateSyntax.RULE,
                    stray.span(),
                    "this " + stray.word() + " belongs to no " + (stray.word().equals("endfor") ? "for" : "if"));
        }
        return parts;
    }

    private List<HclPart> parts() {
        List<HclPart> parts = new ArrayList<>();
        while (next < pieces.size() && !(pieces.get(next) instanceof Piece.Closer)) {
            Piece piece = pieces.get(next++);
            if (piece instanceof Piece.Chunk chunk) {
                parts.add(literal(chunk));
            } else if (piece instanceof Piece.Print print) {
                parts.add(new HclPart.Print(print.span(), print.expression()));
            } else if (piece instanceof Piece.If choice) {
                HclPart.Body then = body(choice.span());
                HclPart.Body otherwise =
                        comesNext("else") ? body(pieces.get(next++).span()) : null;
                close(choice.span(), "if");
                parts.add(new HclPart.Choice(choice.span(), choice.condition(), then, otherwise));
            } else if (piece instanceof Piece.For loop) {
                parts.add(new HclPart.Repeat(loop.span(), loop.iteration(), body(loop.span())));
                close(loop.span(), "for");
            }
        }
        return List.copyOf(parts);
    }

    private HclPart literal(Piece.Chunk first) {
        if (!first.isVerbatim()) {
            return new HclPart.Literal(first.span(), first.text(), false);
        }
        Span span = first.span();
        while (next < pieces.size()
                && pieces.get(next) instanceof Piece.Chunk chunk
                && chunk.isVerbatim()
                && chunk.span().start() == span.end()) {
            span = span.to(chunk.span());
            next++;
        }
        String composed = Hcl.of(span.text()).text();
        return new HclPart.Literal(span, composed, composed.equals(span.text()));
    }

    private HclPart.Body body(Span tag) {
        depth.descend(tag);
        List<HclPart> parts = parts();
        depth.ascend();
        int end = next < pieces.size() ? pieces.get(next).span().start() : tag.end();
        return new HclPart.Body(new Branch(tag, tag.file().span(tag.end(), end)), parts);
    }

    private boolean comesNext(String word) {
        return next < pieces.size()
                && pieces.get(next) instanceof Piece.Closer closer
                && closer.word().equals(word);
    }

    private void close(Span opener, String word) {
        if (next == pieces.size()) {
            throw new Fault(TemplateSyntax.RULE, opener, "this " + word + " has no %{ end" + word + " }");
        }
        if (!comesNext("end" + word)) {
            throw new Fault(
                    TemplateSyntax.RULE,
                    pieces.get(next).span(),
                    "expected %{ end" + word + " } for the " + word + " at line " + opener.line());
        }
        next++;
    }
}
