package dev.stackc.filter.encoding;

import dev.stackc.source.Fault;
import java.util.Locale;

/** A scalar's text, the styles that can hold it, and how libyaml writes and folds it in each. */
final class YamlScalar {
    static final char PLAIN = ' ';
    private static final String ESCAPED = "\0\u0007\b\t\n\u000b\f\r\u001b\"\\\u0085\u2028\u2029";
    private static final String ESCAPE_LETTERS = "0abtnvfre\"\\NLP";

    private final int[] chars;
    private boolean multiline;
    private boolean needsEscapes;
    private boolean spaceStartsLine;
    private boolean indicatorInBlock;
    private boolean indicatorInFlow;

    YamlScalar(String text) {
        chars = text.codePoints().toArray();
        indicatorInBlock = text.startsWith("---") || text.startsWith("...") || "#,[]{}&*!|>'\"%@`".indexOf(at(0)) >= 0;
        for (int i = 0; i < chars.length; i++) {
            int c = chars[i];
            if (Character.getType(c) == Character.SURROGATE) {
                throw Fault.evaluation("bytes that are not UTF-8 text cannot be written as YAML");
            }
            multiline |= isBreak(c);
            needsEscapes |= !isPrintable(c) || (isBreak(c) && at(i - 1) == ' ');
            spaceStartsLine |= c == ' ' && isBreak(at(i - 1));
            indicatorInFlow |= ",?[]{}:".indexOf(c) >= 0;
            indicatorInBlock |= (c == '#' && isGap(at(i - 1)))
                    || ((c == ':' || (i == 0 && (c == '-' || c == '?'))) && isGap(at(i + 1)));
        }
    }

    boolean isMultiline() {
        return multiline;
    }

    /** The wanted style, or the next one that can hold the text here. */
    char style(char wanted, boolean inFlow, boolean asKey) {
        boolean endsInSpace = at(chars.length - 1) == ' ';
        if (needsEscapes || (asKey && multiline) || wanted == '"') {
            return '"';
        }
        if (wanted == '|' || wanted == '>') {
            return chars.length == 0 || endsInSpace || inFlow || asKey ? '"' : wanted;
        }
        boolean quoted = multiline || at(0) == ' ' || endsInSpace || indicatorInBlock || (inFlow && indicatorInFlow);
        return wanted == PLAIN && !quoted ? PLAIN : spaceStartsLine ? '"' : '\'';
    }

    /** Whether, as a block, it ends in blank lines that are part of it. */
    boolean keepsTrailingLines() {
        return isBreak(at(chars.length - 1)) && (chars.length == 1 || isBreak(at(chars.length - 2)));
    }

    void writeInline(YamlLines out, char style, int indent, boolean fold) {
        String quote = style == PLAIN ? "" : String.valueOf(style);
        out.word(quote);
        for (int i = 0; i < chars.length; i++) {
            int c = chars[i];
            boolean foldable = fold && c == ' ' && out.isFull() && i > 0 && i < chars.length - 1 && at(i - 1) != ' ';
            if (foldable && (style == '"' || at(i + 1) != ' ')) {
                out.startLine(indent);
                out.attach(at(i + 1) == ' ' ? "\\" : "");
            } else if (style == '"' && (!isPrintable(c) || ESCAPED.indexOf(c) >= 0)) {
                out.attach(escape(c));
            } else if (isBreak(c)) {
                // One line break alone would be read as a space.
                if (c == '\n' && !isBreak(at(i - 1))) {
                    out.lineBreak('\n');
                }
                out.lineBreak(c);
                if (!isBreak(at(i + 1))) {
                    out.startLine(indent);
                }
            } else {
                out.attach(c == '\'' && style == '\'' ? "'" : "");
                out.put(c);
            }
        }
        out.attach(quote);
    }

    void writeBlock(YamlLines out, char style, int indent, int step) {
        String chomping = keepsTrailingLines() ? "+" : isBreak(at(chars.length - 1)) ? "" : "-";
        out.word(style + (isGap(at(0)) ? String.valueOf(step) : "") + chomping);
        out.lineBreak('\n');
        boolean indentedLine = true;
        for (int i = 0; i < chars.length; i++) {
            int c = chars[i];
            boolean startsLine = i == 0 || isBreak(at(i - 1));
            if (isBreak(c)) {
                if (style == '>' && c == '\n' && !startsLine && !indentedLine && !isGap(afterBreaks(i))) {
                    out.lineBreak('\n');
                }
                out.lineBreak(c);
            } else if (startsLine) {
                out.startLine(indent);
                out.put(c);
                indentedLine = c == ' ';
            } else if (style == '>' && c == ' ' && at(i + 1) != ' ' && out.isFull()) {
                out.startLine(indent);
            } else {
                out.put(c);
            }
        }
    }

    private int afterBreaks(int start) {
        int index = start;
        while (isBreak(at(index))) {
            index++;
        }
        return at(index);
    }

    private static String escape(int c) {
        int named = ESCAPED.indexOf(c);
        return named >= 0
                ? "\\" + ESCAPE_LETTERS.charAt(named)
                : String.format(Locale.ROOT, c < 0x100 ? "\\x%02X" : c < 0x10000 ? "\\u%04X" : "\\U%08X", c);
    }

    /** The character, or -1 beyond either end. */
    private int at(int index) {
        return index < 0 || index >= chars.length ? -1 : chars[index];
    }

    private static boolean isGap(int c) {
        return c <= 0 || c == ' ' || c == '\t' || isBreak(c);
    }

    private static boolean isBreak(int c) {
        return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    private static boolean isPrintable(int c) {
        return c == '\n' || (c >= ' ' && c <= '~') || (c >= 0xA0 && c <= 0xFFFD && c != 0xFEFF);
    }
}
