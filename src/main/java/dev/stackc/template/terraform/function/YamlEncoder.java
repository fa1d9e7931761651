package dev.stackc.template.terraform.function;

import dev.stackc.source.Limit;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclNumber;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Map;

/** Block-style YAML with Terraform's bytes: every string in double quotes or a literal block, folded near column 80. */
final class YamlEncoder {
    private static final int WIDTH = 80;
    private static final int LONGEST_SIMPLE_KEY = 128;
    private static final String BREAKS = "\n\r\u0085\u2028\u2029";

    private final StringBuilder out = new StringBuilder();
    private int column;

    private YamlEncoder() {}

    static String encode(Hcl value) {
        YamlEncoder encoder = new YamlEncoder();
        encoder.node(value, 0, 2);
        encoder.startLine(0);
        boolean plain = !(value instanceof Hcl.Text || value instanceof Hcl.Items || value instanceof Hcl.Attributes);
        return encoder.out + (plain ? "...\n" : "");
    }

    /** Writes where the cursor stands; later entries start at {@code indent}, and a scalar's lines at {@code textIndent}. */
    private void node(Hcl value, int indent, int textIndent) {
        if (value instanceof Hcl.Text text) {
            string(text.text(), textIndent, true);
        } else if (value.parts().isEmpty()) {
            put(value instanceof HclNumber ? value.toString() : JsonCodec.encode(value));
        } else if (value instanceof Hcl.Attributes attributes) {
            for (Map.Entry<String, Hcl> entry : attributes.entries().entrySet()) {
                entry(entry.getKey(), entry.getValue(), indent);
                startLine(0);
            }
        } else {
            for (Hcl item : value.parts()) {
                marked("- ", item, indent);
                startLine(0);
            }
        }
    }

    private void marked(String mark, Hcl value, int indent) {
        pad(indent);
        put(mark);
        node(value, indent + 2, indent + 2);
    }

    private void entry(String key, Hcl value, int indent) {
        if (key.getBytes(StandardCharsets.UTF_8).length > LONGEST_SIMPLE_KEY
                || key.chars().anyMatch(c -> BREAKS.indexOf(c) >= 0)) {
            marked("? ", Hcl.of(key), indent);
            startLine(0);
            marked(": ", value, indent);
            return;
        }
        pad(indent);
        string(key, indent, false);
        put(value.parts().isEmpty() ? ": " : ":\n");
        node(value, value instanceof Hcl.Items ? indent : indent + 2, indent + 2);
    }

    private void string(String text, int indent, boolean mayBreak) {
        boolean literal = text.contains("\n")
                && !text.endsWith(" ")
                && !text.contains(" \n")
                && text.codePoints().allMatch(YamlEncoder::isPrintable);
        if (literal) {
            literal(text, indent);
        } else {
            quoted(text, indent, mayBreak);
        }
    }

    private void literal(String text, int indent) {
        boolean keeps = text.equals("\n") || text.endsWith("\n\n");
        put("|" + (text.startsWith(" ") || text.startsWith("\n") ? "2" : "")
                + (keeps ? "+" : text.endsWith("\n") ? "" : "-") + "\n");
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) != '\n') {
                pad(indent);
            }
            put(text.charAt(i));
        }
    }

    private void quoted(String text, int indent, boolean mayBreak) {
        put('"');
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            if (c == ' ' && mayBreak && column > WIDTH && i > 0 && i < text.length() - 1 && text.charAt(i - 1) != ' ') {
                startLine(indent);
                put(text.charAt(i + 1) == ' ' ? "\\" : "");
            } else if (c == '"' || c == '\\' || BREAKS.indexOf(c) >= 0 || !isPrintable(c)) {
                put(escape(c));
            } else {
                put((char) c);
            }
        }
        put('"');
    }

    private static String escape(int c) {
        int named = "\0\007\b\t\n\013\f\r\033\"\\\u0085\u2028\u2029".indexOf(c);
        if (named >= 0) {
            return "\\" + "0abtnvfre\"\\NLP".charAt(named);
        }
        String digits = HexFormat.of().withUpperCase().toHexDigits(c);
        return c <= 0xff ? "\\x" + digits.substring(6) : c <= 0xffff ? "\\u" + digits.substring(4) : "\\U" + digits;
    }

    private static boolean isPrintable(int c) {
        return c == '\n'
                || (c >= ' ' && c <= '~')
                || (c >= 0xa0 && c <= 0xd7ff)
                || (c >= 0xe000 && c <= 0xfffd && c != 0xfeff);
    }

    private void startLine(int indent) {
        if (column > 0) {
            put('\n');
        }
        pad(indent);
    }

    private void pad(int indent) {
        while (column < indent) {
            put(' ');
        }
    }

    private void put(String text) {
        for (int i = 0; i < text.length(); i++) {
            put(text.charAt(i));
        }
    }

    private void put(char c) {
        Limit.STRING.check(out.length());
        out.append(c);
        column = c == '\n' ? 0 : column + 1;
    }
}
