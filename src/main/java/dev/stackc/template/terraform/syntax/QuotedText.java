package dev.stackc.template.terraform.syntax;

import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.rule.TemplateSyntax;

/** The text of a quoted string, with its backslash escapes. */
final class QuotedText {
    private QuotedText() {}

    /** Reads up to a tag, the closing quote or the end of the line. */
    static Piece.Chunk read(Tokenizer tokens) {
        SourceFile file = tokens.file();
        String text = file.text();
        StringBuilder out = new StringBuilder();
        int start = tokens.position();
        int at = start;
        while (at < text.length()
                && "\"\r\n".indexOf(text.charAt(at)) < 0
                && !text.startsWith("${", at)
                && !text.startsWith("%{", at)) {
            if (text.startsWith("$${", at) || text.startsWith("%%{", at)) {
                out.append(text, at + 1, at + 3);
                at += 3;
            } else if (text.charAt(at) == '\\') {
                at = escape(file, at, out);
            } else {
                out.append(text.charAt(at++));
            }
        }
        tokens.moveTo(at);
        return new Piece.Chunk(file.span(start, at), out.toString());
    }

    private static int escape(SourceFile file, int at, StringBuilder out) {
        String text = file.text();
        char letter = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
        int simple = "nrt\"\\".indexOf(letter);
        if (simple >= 0) {
            out.append("\n\r\t\"\\".charAt(simple));
            return at + 2;
        }
        int end = at + (letter == 'u' ? 6 : letter == 'U' ? 10 : 2);
        if (end > at + 2 && end <= text.length() && text.substring(at + 2, end).matches("\\p{XDigit}+")) {
            int code = Integer.parseUnsignedInt(text, at + 2, end, 16);
            if (Character.isValidCodePoint(code) && Character.getType(code) != Character.SURROGATE) {
                out.appendCodePoint(code);
                return end;
            }
        }
        throw new Fault(TemplateSyntax.RULE, file.span(at, Math.min(at + 2, text.length())), "this is no valid escape")
                .note(
                        "the escapes are \\n, \\r, \\t, \\\", \\\\, \\uNNNN and \\UNNNNNNNN; double a backslash to keep it");
    }
}
