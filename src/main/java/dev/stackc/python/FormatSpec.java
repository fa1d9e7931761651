package dev.stackc.python;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Arguments;
import dev.stackc.value.HostObject;
import dev.stackc.value.Int;
import dev.stackc.value.Numeric;
import dev.stackc.value.Printing;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Python's {@code format(value, spec)}: what follows the colon in a field of {@code str.format}. */
final class FormatSpec {
    private static final Pattern GRAMMAR = Pattern.compile(
            "(?s)(?:(?<fill>.)?(?<align>[<>=^]))?(?<sign>[-+ ])?(?<z>z)?(?<alternate>#)?(?<zero>0)?(?<width>[0-9]+)?"
                    + "(?<grouping>[,_])?(?:\\.(?<precision>[0-9]+))?(?<type>[a-zA-Z%])?");

    private final Matcher parts;
    private final Value value;

    private FormatSpec(Matcher parts, Value value) {
        this.parts = parts;
        this.value = value;
    }

    static String format(Value value, String spec) {
        if (spec.isEmpty()) {
            return Str.from(value).text();
        }
        if (value instanceof HostObject object && object.attribute("strftime") instanceof HostObject strftime) {
            return strftime.call(Arguments.of(Str.of(spec))).str();
        }
        Matcher parts = GRAMMAR.matcher(spec);
        FormatSpec parsed = new FormatSpec(parts, value);
        parsed.require(parts.matches());
        if (value instanceof Numeric number) {
            char type = parsed.part("type", number.isIntegral() ? "d" : " ").charAt(0);
            return number.isIntegral() && "bcdoxXn".indexOf(type) >= 0
                    ? parsed.integer(number.toBigInteger(), type)
                    : parsed.real(number.toDouble(), type);
        }
        return parsed.string();
    }

    private String string() {
        require(value instanceof Str
                && part("type", "s").equals("s")
                && !part("align", "").equals("="));
        require(!has("sign") && !has("z") && !has("alternate") && !has("grouping"));
        String text = has("precision") ? cut(Str.from(value), size("precision")) : value.str();
        return pad(text, size("width"), fill(), part("align", "<").charAt(0));
    }

    private String integer(BigInteger number, char type) {
        require(!has("precision") && !has("z"));
        require(!has("grouping") || type == 'd' || (part("grouping", "").equals("_") && type != 'c' && type != 'n'));
        if (type == 'c') {
            require(!has("sign") && !has("alternate"));
            return layOut("", "", Conversions.character(value), 3);
        }
        boolean decimal = type == 'd' || type == 'n';
        String prefix = sign(number.signum() < 0) + (has("alternate") && !decimal ? "0" + type : "");
        return layOut(prefix, digits(number, type), "", decimal ? 3 : 4);
    }

    private String real(double number, char type) {
        require("eEfFgGn% ".indexOf(type) >= 0 && !(type == 'n' && has("grouping")));
        int precision = has("precision") ? size("precision") : 6;
        String text = switch (type) {
            case '%' -> FloatDigits.write(number * 100, 'f', precision, has("alternate")) + "%";
            case ' ' ->
                has("precision")
                        ? FloatDigits.write(number, 'r', precision, has("alternate"))
                        : Printing.real(Math.abs(number));
            default -> FloatDigits.write(number, type, precision, has("alternate"));
        };
        int whole = 0;
        while (whole < text.length() && Character.isDigit(text.charAt(whole))) {
            whole++;
        }
        boolean zero = whole > 0 && text.chars().noneMatch(c -> c >= '1' && c <= '9');
        String sign = sign(FloatDigits.isNegative(number) && !(zero && has("z")));
        return layOut(sign, text.substring(0, whole), text.substring(whole), 3);
    }

    private String layOut(String prefix, String whole, String rest, int groupSize) {
        char align = part("align", has("zero") ? "=" : ">").charAt(0);
        int width = size("width");
        String digits = whole;
        if (has("grouping") && !whole.isEmpty()) {
            int wanted = align == '=' && fill().equals("0") ? width - prefix.length() - rest.length() : 0;
            StringBuilder reversed = new StringBuilder();
            for (int i = 0; i < whole.length() || reversed.length() < wanted; i++) {
                reversed.append(i > 0 && i % groupSize == 0 ? part("grouping", "") : "");
                reversed.append(i < whole.length() ? whole.charAt(whole.length() - 1 - i) : '0');
            }
            digits = reversed.reverse().toString();
        }
        return align == '='
                ? prefix + pad(digits + rest, width - prefix.length(), fill(), '>')
                : pad(prefix + digits + rest, width, fill(), align);
    }

    private String sign(boolean negative) {
        return negative ? "-" : part("sign", "").replace("-", "");
    }

    private String fill() {
        return part("fill", has("zero") ? "0" : " ");
    }

    private int size(String name) {
        int size = Int.parse(part(name, "0"), 10).toInt();
        Limit.STRING.check(size);
        return size;
    }

    private boolean has(String name) {
        return parts.group(name) != null;
    }

    private String part(String name, String fallback) {
        String part = parts.group(name);
        return part == null ? fallback : part;
    }

    private void require(boolean suits) {
        if (!suits) {
            throw Fault.evaluation("a field's format specification does not suit " + value.describe());
        }
    }

    /** The magnitude in the base that a type letter names. */
    static String digits(BigInteger number, char type) {
        String digits = number.abs().toString(type == 'b' ? 2 : type == 'o' ? 8 : type == 'x' || type == 'X' ? 16 : 10);
        return type == 'X' ? digits.toUpperCase(Locale.ROOT) : digits;
    }

    static String cut(Str string, int length) {
        return string.text().substring(0, string.text().offsetByCodePoints(0, Math.min(length, string.length())));
    }

    /** Fills up to a width; {@code align} is one of {@code < > ^}. */
    static String pad(String text, int width, String fill, char align) {
        Limit.STRING.check(width);
        int margin = Math.max(0, Math.max(0, width) - text.codePointCount(0, text.length()));
        int left = align == '>' ? margin : align == '^' ? margin / 2 : 0;
        return fill.repeat(left) + text + fill.repeat(margin - left);
    }
}
