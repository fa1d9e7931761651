package dev.stackc.document;

import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.rule.YamlSyntax;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Gives SnakeYAML's scanner a text that is already in memory. Its own reader copies the token in hand for every kilobyte
 * that it reads, so a long scalar takes quadratic time; and it counts code points, where spans count characters.
 */
final class YamlInput extends StreamReader {
    private static final int[] NO_SNIPPET = {};

    private final String text;
    private int position;
    private int line;
    private int column;

    /** The digits that the scanner is about to ask for, after it was shown an x in place of an escaped character. */
    private @Nullable String pendingDigits;

    YamlInput(SourceFile file) {
        super("");
        this.text = file.text();
        this.position = ByteOrderMark.end(text);
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if ((c < ' ' || c > '~') && !Character.isSurrogate(c) && !isPrintable(c)) {
                String character = String.format(Locale.ROOT, "U+%04X", (int) c);
                throw new Fault(
                        YamlSyntax.RULE, file.span(at, at + 1), "YAML does not allow the character " + character);
            }
        }
    }

    @Override
    public Mark getMark() {
        return new Mark("", position, line, column, NO_SNIPPET, 0);
    }

    @Override
    public void forward() {
        String digits = escapeDigits();
        pendingDigits = null;
        forward(1);
        pendingDigits = digits;
    }

    /** SnakeYAML lacks libyaml's escapes for a slash and a tab, so it is shown each as {@code x} and two digits. */
    private @Nullable String escapeDigits() {
        if (position == 0 || position >= text.length() || text.charAt(position - 1) != '\\') {
            return null;
        }
        char escaped = text.charAt(position);
        return escaped == '/' ? "2F" : escaped == '\t' ? "09" : null;
    }

    @Override
    public void forward(int length) {
        if (pendingDigits != null) {
            pendingDigits = null;
            return;
        }
        for (int end = Math.min(position + length, text.length()); position < end; ) {
            char c = text.charAt(position++);
            if (c == '\n' || c == 0x85 || c == 0x2028 || c == 0x2029 || (c == '\r' && peek() != '\n')) {
                line++;
                column = 0;
            } else if (c != ByteOrderMark.CHARACTER && !Character.isLowSurrogate(c)) {
                column++;
            }
        }
    }

    @Override
    public int peek() {
        int next = peek(0);
        return escapeDigits() == null ? next : 'x';
    }

    @Override
    public int peek(int ahead) {
        pendingDigits = null;
        int at = position + ahead;
        char c = at < text.length() ? text.charAt(at) : 0;
        return c == '\t' || c == '?' ? asLibyamlSeesIt(c, at) : c;
    }

    /**
     * Ansible and Heat read with libyaml, which takes a tab between two tokens, and a question mark inside a plain scalar in
     * brackets. The scanner takes neither, so it is shown a harmless character; content still comes from the text.
     */
    private int asLibyamlSeesIt(char c, int at) {
        int before = at - 1;
        while (before >= Math.max(0, at - 200) && (text.charAt(before) == ' ' || text.charAt(before) == '\t')) {
            before--;
        }
        char previous = before < 0 ? '\n' : text.charAt(before);
        if (previous == '\n' || previous == '\r' || (previous == '\\' && before == at - 1)) {
            return c;
        }
        return c == '\t' ? ' ' : "[{,-:?".indexOf(previous) < 0 ? '.' : c;
    }

    @Override
    public String prefix(int length) {
        return pendingDigits != null
                ? pendingDigits
                : text.substring(position, Math.min(position + length, text.length()));
    }

    @Override
    public String prefixForward(int length) {
        String prefix = prefix(length);
        forward(length);
        return prefix;
    }

    @Override
    public int getColumn() {
        return column;
    }

    @Override
    public int getLine() {
        return line;
    }

    @Override
    public int getIndex() {
        return position;
    }
}
