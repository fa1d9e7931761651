package dev.stackc.filter.encoding;

import dev.stackc.source.Limit;

/** The text of a YAML document as it grows, with what the layout rules ask about its last line. */
final class YamlLines {
    private final StringBuilder text = new StringBuilder();
    private final int width;
    private int column;
    private boolean afterSpace = true;

    /** Whether the line holds only indentation, of which a block's {@code -} and {@code ?} are part. */
    private boolean onlyIndentation = true;

    YamlLines(int width) {
        this.width = width;
    }

    boolean isFull() {
        return column > width;
    }

    boolean onlyIndentation() {
        return onlyIndentation;
    }

    void put(int c) {
        Limit.STRING.check(text.length());
        text.appendCodePoint(c);
        column++;
        afterSpace = false;
        onlyIndentation = false;
    }

    /** Writes ASCII text right after what is there. */
    void attach(String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            put(ascii.charAt(i));
        }
    }

    /** Writes ASCII text, after a space unless it needs none. */
    void word(String ascii) {
        attach(afterSpace ? ascii : " " + ascii);
    }

    void openBracket(String bracket) {
        word(bracket);
        afterSpace = true;
    }

    /** Writes the {@code -}, {@code ?} or {@code :} that starts a line of a block. */
    void blockMark(String mark, int indent) {
        startLine(indent);
        word(mark);
        onlyIndentation = true;
    }

    void lineBreak(int c) {
        text.appendCodePoint(c);
        column = 0;
        afterSpace = true;
        onlyIndentation = true;
    }

    /** Goes to the indent: on this line if it is still short of that, otherwise on a new one. */
    void startLine(int indent) {
        if (!onlyIndentation || column > indent || (column == indent && !afterSpace)) {
            lineBreak('\n');
        }
        text.append(" ".repeat(indent - column));
        column = indent;
        afterSpace = true;
    }

    String text() {
        return text.toString();
    }
}
