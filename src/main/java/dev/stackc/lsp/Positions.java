package dev.stackc.lsp;

import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Converts between offsets and the protocol's positions. Both count UTF-16 units, and end lines at CR, LF or both. */
final class Positions {
    private Positions() {}

    /** A position past the end of its line, or of the text, means that end. */
    static int offset(String text, Position position) {
        SourceFile file = SourceFile.of("", text);
        if (position.getLine() >= file.line(text.length())) {
            return text.length();
        }
        Span line = file.lineSpan(position.getLine() + 1);
        return line.start() + Math.max(0, Math.min(position.getCharacter(), line.end() - line.start()));
    }

    /** An editor hides the byte-order mark of a file that it has yet to open. */
    static Range range(Span span, boolean isOpen) {
        int hidden = isOpen ? 0 : ByteOrderMark.end(span.file().text());
        return new Range(position(span.file(), span.start(), hidden), position(span.file(), span.end(), hidden));
    }

    private static Position position(SourceFile file, int offset, int hidden) {
        int line = file.line(offset);
        Span whole = file.lineSpan(line);
        return new Position(
                line - 1, Math.max(0, Math.min(offset, whole.end()) - whole.start() - (line == 1 ? hidden : 0)));
    }
}
