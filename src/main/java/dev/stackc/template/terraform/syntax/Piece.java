package dev.stackc.template.terraform.syntax;

import dev.stackc.source.Span;

/** A line of text or a tag, before the directives are nested. */
sealed interface Piece {
    Span span();

    /** Text up to a tag, an escape or the end of a line: strip markers reach no further than one of these. */
    record Chunk(Span span, String text) implements Piece {
        static Chunk of(Span span) {
            return new Chunk(span, span.text());
        }

        boolean isVerbatim() {
            return text.length() == span.end() - span.start();
        }

        int leadingSpace() {
            int count = 0;
            while (count < text.length() && isSpace(text.charAt(count))) {
                count++;
            }
            return count;
        }

        Chunk withoutFirst(int count) {
            return new Chunk(
                    isVerbatim() ? span.file().span(span.start() + count, span.end()) : span, text.substring(count));
        }

        Chunk withoutTrailingSpace() {
            int end = text.length();
            while (end > 0 && isSpace(text.charAt(end - 1))) {
                end--;
            }
            return new Chunk(
                    isVerbatim() ? span.file().span(span.start(), span.start() + end) : span, text.substring(0, end));
        }

        private static boolean isSpace(char c) {
            return (c >= '\t' && c <= '\r') || c == 0x85 || Character.isSpaceChar(c);
        }
    }

    /** An interpolation. */
    record Print(Span span, HclExpr expression) implements Piece {}

    /** {@code if}. */
    record If(Span span, HclExpr condition) implements Piece {}

    /** {@code for}. */
    record For(Span span, HclExpr.Iteration iteration) implements Piece {}

    /** {@code else}, {@code endif} or {@code endfor}. */
    record Closer(Span span, String word) implements Piece {}
}
