package dev.stackc.document;

import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.rule.YamlSyntax;
import java.util.Locale;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.scanner.ScannerImpl;

/**
 * Gives SnakeYAML's scanner a text that is already in memory. Its own reader copies the token in hand for every kilobyte
 * that it reads, so a long scalar takes quadratic time; and it counts code points, where spans count characters.
 */
final class YamlInput extends StreamReader {
    private static final int[] NO_SNIPPET = {};

    static {
        // Two escapes that libyaml has and SnakeYAML lacks.
        ScannerImpl.ESCAPE_REPLACEMENTS.putIfAbsent('/', "/");
        ScannerImpl.ESCAPE_REPLACEMENTS.putIfAbsent('\t', "\t");
    }

    private final String text;
    private int position;
    private int line;
    private int column;

    YamlInput(SourceFile file) {
        super("");
        this.text = file.text();
        this.position = text.startsWith("\uFEFF") ? 1 : 0;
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
        forward(1);
    }

    @Override
    public void forward(int length) {
        for (int end = Math.min(position + length, text.length()); position < end; ) {
            char c = text.charAt(position++);
            if (c == '\n' || c == 0x85 || c == 0x2028 || c == 0x2029 || (c == '\r' && peek() != '\n')) {
                line++;
                column = 0;
            } else if (c != '\uFEFF' && !Character.isLowSurrogate(c)) {
                column++;
            }
        }
    }

    @Override
    public int peek() {
        return peek(0);
    }

    @Override
    public int peek(int ahead) {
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
        return text.substring(position, Math.min(position + length, text.length()));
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
