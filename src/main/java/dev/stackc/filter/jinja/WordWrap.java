package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.python.Letters;
import dev.stackc.python.Splitting;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.List;

/** The {@code wordwrap} filter, which breaks each line where Python's {@code textwrap} does. */
final class WordWrap {
    private final int[] text;
    private final int width;
    private final boolean breakWords;
    private final boolean breakHyphens;

    /** The piece in hand: a word, a part of one, or a run of white space. */
    private int start;

    private int end;

    private WordWrap(String line, Parameters given) {
        this.text = line.codePoints().toArray();
        this.width = given.integer("width", 79);
        this.breakWords = given.flag("break_long_words", true);
        this.breakHyphens = given.flag("break_on_hyphens", true);
        if (width <= 0) {
            throw Fault.evaluation("the width of wordwrap must be more than 0");
        }
    }

    static Str apply(Call call) {
        Parameters given = call.bind();
        String separator = given.optional("wrapstring") == null ? call.host().newline() : given.string("wrapstring");
        List<String> lines = new ArrayList<>();
        for (Str line : Splitting.lines(Str.of(call.inputString()), false)) {
            List<String> wrapped = new WordWrap(line.text(), given).lines();
            lines.addAll(wrapped.isEmpty() ? List.of("") : wrapped);
            Limit.ITEMS.check(lines.size());
        }
        Limit.STRING.check((long) lines.size() * separator.length());
        return Str.of(String.join(separator, lines));
    }

    private List<String> lines() {
        List<String> lines = new ArrayList<>();
        advance();
        while (start < text.length) {
            if (!lines.isEmpty() && isBlank(start, end)) {
                advance();
            }
            int lineStart = start;
            int lastPiece = start;
            while (start < text.length && end - lineStart <= width) {
                lastPiece = start;
                advance();
            }
            if (end - start > width && (breakWords || start == lineStart)) {
                lastPiece = start;
                if (breakWords) {
                    start = cut(lineStart + width);
                } else {
                    advance();
                }
            }
            int lineEnd = isBlank(lastPiece, start) ? lastPiece : start;
            if (lineEnd > lineStart) {
                Limit.ITEMS.check(lines.size());
                lines.add(new String(text, lineStart, lineEnd - lineStart));
            }
        }
        return lines;
    }

    /** Where a word that is longer than a line breaks: after its last hyphen that fits, or else at the margin. */
    private int cut(int margin) {
        int firstLetter = start;
        while (firstLetter < margin && text[firstLetter] == '-') {
            firstLetter++;
        }
        for (int i = margin - 1; breakHyphens && i > firstLetter; i--) {
            if (text[i] == '-') {
                return i + 1;
            }
        }
        return margin;
    }

    private void advance() {
        start = end;
        if (start == text.length) {
            return;
        }
        if (breakHyphens && dashEnd(start) > start) {
            end = dashEnd(start);
            return;
        }
        boolean space = isSpace(start);
        end++;
        while (end < text.length && isSpace(end) == space && (space || !breakHyphens || !mayBreakAt(end))) {
            end++;
        }
    }

    /** Before a dash, and after a hyphen with two letters on either side. */
    private boolean mayBreakAt(int i) {
        boolean lettersBefore = isLetter(i - 2) && (isLetter(i - 3) || (at(i - 3) == '-' && isLetter(i - 4)));
        boolean lettersAfter = isLetter(i) && (isLetter(i + 1) || (at(i + 1) == '-' && isLetter(i + 2)));
        return (i - start > 1 && at(i - 1) == '-' && lettersBefore && lettersAfter) || dashEnd(i) > i;
    }

    /** The end of two or more hyphens between words; otherwise the start. */
    private int dashEnd(int i) {
        if (at(i) != '-' || !(Letters.isWord(at(i - 1)) || "!\"'&.,?".indexOf(at(i - 1)) >= 0)) {
            return i;
        }
        int after = i;
        while (at(after) == '-') {
            after++;
        }
        return after - i > 1 && Letters.isWord(at(after)) ? after : i;
    }

    private boolean isBlank(int from, int to) {
        int i = from;
        while (i < to && Letters.isSpace(text[i])) {
            i++;
        }
        return i == to;
    }

    private boolean isSpace(int i) {
        return text[i] == ' ' || text[i] == '\t';
    }

    private boolean isLetter(int i) {
        return Letters.isWord(at(i)) && !Character.isDigit(at(i));
    }

    private int at(int i) {
        return i < 0 || i >= text.length ? ' ' : text[i];
    }
}
