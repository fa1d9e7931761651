package dev.stackc.document;

import dev.stackc.source.MappedText;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;

/** Matches a scalar's content with the text that spelt it, past quotes, escapes, indentation and folding. */
final class ScalarAlignment {
    private final ScalarNode scalar;
    private final SourceFile file;
    private final String raw;
    private final String content;
    private final MappedText aligned = new MappedText();
    private int position;

    private ScalarAlignment(ScalarNode scalar) {
        this.scalar = scalar;
        this.file = scalar.span().file();
        this.raw = file.text();
        this.content = scalar.text();
        this.position = contentStart();
    }

    static MappedText align(ScalarNode scalar) {
        ScalarAlignment alignment = new ScalarAlignment(scalar);
        int done = 0;
        do {
            done += alignment.alignFrom(done);
        } while (done < scalar.text().length());
        return alignment.aligned;
    }

    private int contentStart() {
        Span span = scalar.span();
        return switch (scalar.style()) {
            case PLAIN -> span.start();
            case SINGLE_QUOTED, DOUBLE_QUOTED -> span.start() + 1;
            case LITERAL, FOLDED -> {
                int lineEnd = raw.indexOf('\n', span.start());
                yield lineEnd < 0 ? span.end() : lineEnd + 1;
            }
        };
    }

    /** Maps the next run of content, and returns its length. */
    private int alignFrom(int done) {
        int end = scalar.span().end();
        if (position >= end || done == content.length()) {
            aligned.append(
                    content.substring(done),
                    Provenance.madeBy(file.span(Math.max(scalar.span().start(), end - 1), end)));
            return content.length() - done;
        }
        int run = 0;
        while (done + run < content.length() && position + run < end && isCopied(position + run, done + run)) {
            run++;
        }
        if (run > 0) {
            aligned.append(file.span(position, position + run));
            position += run;
            return run;
        }
        char found = raw.charAt(position);
        if (isEscape(position)) {
            return escape(done);
        }
        if (found == '\n' && content.charAt(done) == ' ') {
            return replaced(done, 1, 1);
        }
        if (Character.isWhitespace(found) || found == '\'') {
            position++;
            return 0;
        }
        return replaced(done, 1, 0);
    }

    private boolean isCopied(int rawIndex, int contentIndex) {
        return raw.charAt(rawIndex) == content.charAt(contentIndex) && !isEscape(rawIndex);
    }

    private boolean isEscape(int index) {
        return scalar.style() == ScalarNode.Style.DOUBLE_QUOTED && raw.charAt(index) == '\\';
    }

    private int escape(int done) {
        return switch (raw.charAt(position + 1)) {
            case '\n', '\r' -> replaced(done, 0, 2);
            case 'x' -> replaced(done, 1, 4);
            case 'u' -> replaced(done, 1, 6);
            case 'U' -> replaced(done, Character.charCount(content.codePointAt(done)), 10);
            default -> replaced(done, 1, 2);
        };
    }

    private int replaced(int done, int contentLength, int rawLength) {
        aligned.append(
                content.substring(done, done + contentLength),
                Provenance.madeBy(file.span(position, position + rawLength)));
        position += rawLength;
        return contentLength;
    }
}
