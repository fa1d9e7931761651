package dev.stackc.value;

import dev.stackc.source.Limit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Map;

/** Python's {@code repr} of strings, floats and containers. */
public final class Printing {
    private Printing() {}

    public static String quote(String text) {
        char quote = text.indexOf('\'') >= 0 && text.indexOf('"') < 0 ? '"' : '\'';
        StringBuilder out = new StringBuilder(text.length() + 2).append(quote);
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            if (c == quote || c == '\\') {
                out.append('\\').append((char) c);
            } else if (c == '\n' || c == '\r' || c == '\t') {
                out.append(c == '\n' ? "\\n" : c == '\r' ? "\\r" : "\\t");
            } else if (isPrintable(c)) {
                out.appendCodePoint(c);
            } else {
                escape(c, out);
            }
        }
        return out.append(quote).toString();
    }

    /** With every character beyond ASCII as an escape. */
    public static String ascii(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            if (text.charAt(i) < 0x80) {
                out.append(text.charAt(i));
            } else {
                escape(text.codePointAt(i), out);
            }
        }
        return out.toString();
    }

    private static void escape(int c, StringBuilder out) {
        Limit.STRING.check(out.length());
        String digits = Integer.toHexString(c);
        int width = c < 0x100 ? 2 : c < 0x10000 ? 4 : 8;
        out.append('\\')
                .append(width == 2 ? 'x' : width == 4 ? 'u' : 'U')
                .append("0".repeat(width - digits.length()))
                .append(digits);
    }

    /** Python's {@code str.isprintable} for one character. */
    public static boolean isPrintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            case Character.SPACE_SEPARATOR -> c == ' ';
            default -> true;
        };
    }

    public static String real(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
        }
        if (value == 0) {
            return 1 / value < 0 ? "-0.0" : "0.0";
        }
        BigDecimal shortest = shortest(value);
        int exponent = shortest.precision() - shortest.scale() - 1;
        if (exponent >= -4 && exponent < 16) {
            return shortest.toPlainString() + (shortest.scale() <= 0 ? ".0" : "");
        }
        int size = Math.abs(exponent);
        return shortest.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                + (exponent < 0 ? "e-" : "e+")
                + (size < 10 ? "0" : "")
                + size;
    }

    /** The fewest digits that read back as the same finite float; Java 17's own conversion sometimes gives more. */
    public static BigDecimal shortest(double value) {
        BigDecimal exact = new BigDecimal(value);
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
            if (Double.parseDouble(rounded.toString()) == value) {
                return rounded.stripTrailingZeros();
            }
        }
    }

    static String container(Value value) {
        StringBuilder out = new StringBuilder();
        write(value, out, 0);
        return out.toString();
    }

    private static void write(Value value, StringBuilder out, int depth) {
        Limit.NESTING.check(depth);
        Limit.STRING.check(out.length());
        String separator = "";
        if (value instanceof Dict dict) {
            out.append('{');
            for (Map.Entry<Value, Value> entry : dict.entries()) {
                write(entry.getKey(), out.append(separator), depth + 1);
                write(entry.getValue(), out.append(": "), depth + 1);
                separator = ", ";
            }
            out.append('}');
        } else if (value instanceof Sequence sequence && !(value instanceof Range)) {
            out.append(value instanceof Tuple ? '(' : '[');
            for (Value item : sequence.iterate()) {
                write(item, out.append(separator), depth + 1);
                separator = ", ";
            }
            out.append(value instanceof Tuple ? (sequence.size() == 1 ? ",)" : ")") : "]");
        } else {
            out.append(value.repr());
        }
    }
}
