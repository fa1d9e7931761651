package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.source.rule.TemplateSyntax;
import dev.stackc.value.Printing;
import java.util.HexFormat;

/** Python's backslash escapes. An unknown one keeps its backslash. */
public final class StringEscapes {
    private static final String LETTERS = "\\'\"abfnrtv";
    private static final String MEANINGS = "\\'\"\007\b\f\n\r\t\013";

    private StringEscapes() {}

    public static String decode(String written) {
        if (written.indexOf('\\') < 0) {
            return written;
        }
        StringBuilder out = new StringBuilder();
        int at = 0;
        while (at < written.length()) {
            if (written.charAt(at) == '\\' && at + 1 < written.length()) {
                at = escape(written, at + 1, out);
            } else {
                out.append(written.charAt(at++));
            }
        }
        return out.toString();
    }

    private static int escape(String written, int at, StringBuilder out) {
        char c = written.charAt(at);
        try {
            if (c >= '0' && c <= '7') {
                int end = at;
                while (end < Math.min(at + 3, written.length())
                        && written.charAt(end) >= '0'
                        && written.charAt(end) <= '7') {
                    end++;
                }
                out.appendCodePoint(Integer.parseInt(written, at, end, 8));
                return end;
            }
            if (c == 'x' || c == 'u' || c == 'U') {
                int end = at + 1 + (c == 'x' ? 2 : c == 'u' ? 4 : 8);
                out.appendCodePoint(HexFormat.fromHexDigits(written, at + 1, end));
                return end;
            }
            if (c == 'N') {
                int end = written.startsWith("{", at + 1) ? written.indexOf('}', at) : -1;
                out.appendCodePoint(Character.codePointOf(written.substring(at + 2, end)));
                return end + 1;
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            throw new Fault(TemplateSyntax.RULE, null, "the string has an incomplete \\" + c + " escape")
                    .note("for a backslash itself, write \\\\");
        }
        if (LETTERS.indexOf(c) >= 0) {
            out.append(MEANINGS.charAt(LETTERS.indexOf(c)));
        } else if (c != '\n') {
            // Jinja first writes what is not ASCII as an escape, whose backslash the one before it then takes.
            String kept = Printing.ascii(Character.toString(written.codePointAt(at)));
            out.append(c < 0x80 ? "\\" : "").append(kept);
        }
        return written.offsetByCodePoints(at, 1);
    }
}
