package dev.stackc.python;

import dev.stackc.source.Limit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes the magnitude of a float in the notations {@code e}, {@code f} and {@code g}, rounding its exact value. */
public final class FloatDigits {
    /** No float has more digits than this that are not zero. */
    private static final int EXACT = 1100;

    private FloatDigits() {}

    /**
     * Without its sign.
     *
     * @param type one of {@code e f g}, in either case, or {@code r} for the {@code g} that always looks like a float
     * @param alternate whether the point and trailing zeros always stay
     */
    public static String write(double value, char type, int precision, boolean alternate) {
        Limit.STRING.check(precision);
        String text;
        if (Double.isFinite(value)) {
            BigDecimal exact = new BigDecimal(Math.abs(value));
            text = switch (Character.toLowerCase(type)) {
                case 'f' -> fixed(exact, precision, alternate);
                case 'e' -> scientific(exact, precision, alternate);
                default -> general(exact, Math.max(1, precision), alternate, type == 'r');
            };
        } else {
            text = Double.isNaN(value) ? "nan" : "inf";
        }
        return Character.isUpperCase(type) ? text.toUpperCase(Locale.ROOT) : text;
    }

    static boolean isNegative(double value) {
        return !Double.isNaN(value) && Math.copySign(1, value) < 0;
    }

    private static String fixed(BigDecimal exact, int precision, boolean alternate) {
        return exact.setScale(Math.min(precision, EXACT), RoundingMode.HALF_EVEN)
                        .toPlainString()
                + "0".repeat(Math.max(0, precision - EXACT))
                + (alternate && precision == 0 ? "." : "");
    }

    private static String scientific(BigDecimal exact, int precision, boolean alternate) {
        int exponent = exponent(exact, precision + 1);
        return fixed(exact.movePointLeft(exponent), precision, alternate) + suffix(exponent);
    }

    private static String general(BigDecimal exact, int digits, boolean alternate, boolean pointed) {
        int exponent = exponent(exact, digits);
        boolean plain = exponent >= -4 && exponent < (pointed ? digits - 1 : digits);
        String text = plain
                ? fixed(exact, digits - 1 - exponent, alternate)
                : fixed(exact.movePointLeft(exponent), digits - 1, alternate);
        if (!alternate && text.contains(".")) {
            int end = text.length();
            while (text.charAt(end - 1) == '0') {
                end--;
            }
            text = text.substring(0, text.charAt(end - 1) == '.' ? end - 1 : end);
        }
        return !plain ? text + suffix(exponent) : pointed && !text.contains(".") ? text + ".0" : text;
    }

    private static int exponent(BigDecimal exact, int digits) {
        BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
        return exact.signum() == 0 ? 0 : rounded.precision() - rounded.scale() - 1;
    }

    private static String suffix(int exponent) {
        return (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
    }
}
