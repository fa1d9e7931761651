package dev.stackc.inventory;

import dev.stackc.inventory.rule.InventorySyntax;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Splits a host's line as Python's {@code shlex} does, which takes quotes off and ends at a {@code #}. */
final class ShellWords {
    private ShellWords() {}

    /** A word as it was written, and as it reads. */
    record Word(Span span, String text) {}

    static List<Word> split(Span line) {
        String text = line.file().text();
        List<Word> words = new ArrayList<>();
        int at = line.start();
        while (at < line.end() && text.charAt(at) != '#') {
            if (Character.isWhitespace(text.charAt(at))) {
                at++;
            } else {
                words.add(word(line, at));
                at = words.get(words.size() - 1).span().end();
            }
        }
        return words;
    }

    private static Word word(Span line, int start) {
        String text = line.file().text();
        StringBuilder word = new StringBuilder();
        char quote = 0;
        int at = start;
        for (; at < line.end(); at++) {
            char c = text.charAt(at);
            char next = at + 1 < line.end() ? text.charAt(at + 1) : 0;
            if (quote == 0 && (Character.isWhitespace(c) || c == '#')) {
                break;
            }
            if (c == '\\' && quote == 0 && next == 0) {
                throw new Fault(
                        InventorySyntax.RULE,
                        line.file().span(at, at + 1),
                        "a host's line cannot continue with a backslash");
            }
            if (c == '\\' && (quote == 0 || (quote == '"' && (next == '"' || next == '\\')))) {
                word.append(text.charAt(++at));
            } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
                quote = quote == 0 ? c : 0;
            } else {
                word.append(c);
            }
        }
        if (quote != 0) {
            throw new Fault(InventorySyntax.RULE, line.file().span(start, at), "this quote is never closed");
        }
        return new Word(line.file().span(start, at), word.toString());
    }
}
