package dev.stackc.template.terraform.function;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclConversion;
import dev.stackc.template.terraform.data.HclNumber;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** One {@code %} directive of {@code format}. A width or a precision that was not given is -1. */
record FormatVerb(String flags, int width, int precision, char letter) {
    String apply(Hcl value) {
        if (value instanceof Hcl.Null && letter != 'v') {
            throw Fault.evaluation("%" + letter + " cannot format null");
        }
        return switch (letter) {
            case 'v' -> padded(plain(value));
            case 't' -> Boolean.toString(HclConversion.toBool(value));
            case 's' -> padded(shortened(HclConversion.toText(value)));
            case 'q' -> padded(JsonCodec.encode(Hcl.of(shortened(HclConversion.toText(value)))));
            case 'b', 'd', 'o', 'x', 'X' -> whole(HclConversion.toNumber(value));
            case 'e', 'E', 'f', 'g', 'G' -> fraction(HclConversion.toNumber(value));
            default -> throw Fault.evaluation("there is no format verb %" + letter);
        };
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    private String plain(Hcl value) {
        if (has('#') || !(value instanceof Hcl.Text || value instanceof HclNumber)) {
            return JsonCodec.encode(value);
        }
        return value instanceof HclNumber number && !number.isInfinite()
                ? (number.isNegative() ? "-" : "") + general(number, -1)
                : HclConversion.toText(value);
    }

    private String shortened(String text) {
        int[] boundaries = Graphemes.boundaries(precision > 0 ? text : "");
        return precision > 0 && precision < boundaries.length ? text.substring(0, boundaries[precision]) : text;
    }

    private String padded(String text) {
        String padding = width < 0 ? "" : (has('0') ? "0" : " ").repeat(Math.max(0, width - Graphemes.count(text)));
        return has('-') ? text + padding : padding + text;
    }

    private String whole(HclNumber number) {
        if (!number.isWhole()) {
            throw Fault.evaluation("%" + letter + " needs a whole number");
        }
        BigInteger value = number.toBigInteger();
        if (precision == 0 && value.signum() == 0) {
            return "";
        }
        String digits = value.abs().toString(letter == 'b' ? 2 : letter == 'o' ? 8 : letter == 'd' ? 10 : 16);
        String prefix = !has('#') || letter == 'd' ? "" : letter == 'o' ? "0" : "0" + letter;
        return aligned(
                sign(value.signum() < 0) + prefix,
                "0".repeat(Math.max(0, precision - digits.length())) + digits,
                precision < 0);
    }

    private String fraction(HclNumber number) {
        if (number.isInfinite()) {
            return aligned(number.isNegative() ? "-" : has(' ') ? " " : "+", "Inf", false);
        }
        Limit.NUMBER_BITS.check(precision);
        int places = precision < 0 ? 6 : precision;
        BigDecimal size = number.toBigDecimal().abs();
        String digits = switch (Character.toLowerCase(letter)) {
            case 'f' -> size.setScale(places, RoundingMode.HALF_EVEN).toPlainString();
            case 'e' -> scientific(size.round(new MathContext(places + 1, RoundingMode.HALF_EVEN)), places);
            default -> general(number, precision);
        };
        return aligned(sign(number.isNegative()), digits, true);
    }

    /** Go's {@code %g}: the shorter notation, by the exponent, and no trailing zeros. */
    private static String general(HclNumber number, int precision) {
        int significant = precision < 0 ? 6 : Math.max(1, precision);
        BigDecimal size = (precision < 0
                        ? number.shortest()
                        : number.toBigDecimal().round(new MathContext(significant, RoundingMode.HALF_EVEN)))
                .abs()
                .stripTrailingZeros();
        int exponent = exponent(size);
        return exponent < -4 || exponent >= significant ? scientific(size, size.precision() - 1) : size.toPlainString();
    }

    private static int exponent(BigDecimal size) {
        return size.signum() == 0 ? 0 : size.precision() - size.scale() - 1;
    }

    private static String scientific(BigDecimal size, int places) {
        int exponent = exponent(size);
        return size.movePointLeft(exponent)
                        .setScale(places, RoundingMode.HALF_EVEN)
                        .toPlainString()
                + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }

    private String sign(boolean negative) {
        return negative ? "-" : has('+') ? "+" : has(' ') ? " " : "";
    }

    private String aligned(String sign, String digits, boolean mayFillWithZeros) {
        String body = Character.isUpperCase(letter) && !digits.equals("Inf") ? digits.toUpperCase(Locale.ROOT) : digits;
        int missing = Math.max(0, width - sign.length() - body.length());
        boolean zeros = has('0') && mayFillWithZeros && !(has('-') && "bdoxX".indexOf(letter) >= 0);
        if (zeros) {
            return sign + "0".repeat(missing) + body;
        }
        return has('-') ? sign + body + " ".repeat(missing) : " ".repeat(missing) + sign + body;
    }
}
