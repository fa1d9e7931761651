package dev.stackc.python;

import dev.stackc.source.Fault;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.Int;
import dev.stackc.value.Numeric;
import dev.stackc.value.Real;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Python's {@code int}, {@code float}, {@code round}, {@code len} and {@code chr}. */
public final class Conversions {
    private Conversions() {}

    /** {@code int(text, base)}, or null where Python refuses the text. */
    public static @Nullable Int parseInt(String written, int base) {
        String text = trimmed(written);
        boolean negative = text.startsWith("-");
        String digits = text.substring(negative || text.startsWith("+") ? 1 : 0);
        int prefixed = digits.startsWith("0x") ? 16 : digits.startsWith("0o") ? 8 : digits.startsWith("0b") ? 2 : -1;
        int radix = base == 0 ? 10 : base;
        if (prefixed > 0 && (base == 0 || base == prefixed)) {
            radix = prefixed;
            digits = digits.substring(digits.startsWith("_", 2) ? 3 : 2);
        }
        if (radix < 2 || radix > 36 || digitsEnd(digits, 0, radix) != digits.length() || digits.isEmpty()) {
            return null;
        }
        Int number = Int.parse((negative ? "-" : "") + digits.replace("_", ""), radix);
        return base == 0 && prefixed < 0 && digits.startsWith("0") && number.truthy() ? null : number;
    }

    /** {@code float(value)}, or null where Python refuses it. */
    public static @Nullable Real toReal(Value value) {
        if (Undefined.require(value) instanceof Numeric number) {
            return Real.of(number.toDouble());
        }
        if (!(value instanceof Str)) {
            return null;
        }
        String text = trimmed(value.str());
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        String unsigned = text.substring(start);
        if (unsigned.equals("inf") || unsigned.equals("infinity")) {
            return Real.of(text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
        }
        if (unsigned.equals("nan")) {
            return Real.of(Double.NaN);
        }
        int end = digitsEnd(text, start, 10);
        end = text.startsWith(".", end) ? digitsEnd(text, end + 1, 10) : end;
        if (end == start || (end == start + 1 && text.startsWith(".", start))) {
            return null;
        }
        if (text.startsWith("e", end)) {
            int exponent = end + (text.startsWith("-", end + 1) || text.startsWith("+", end + 1) ? 2 : 1);
            end = digitsEnd(text, exponent, 10) > exponent ? digitsEnd(text, exponent, 10) : end;
        }
        return end == text.length() ? Real.of(Double.parseDouble(text.replace("_", ""))) : null;
    }

    /** Stripped, in lower case, and with the digits of other scripts as ASCII. */
    private static String trimmed(String written) {
        String text = Splitting.strip(Str.of(written), null, true, true).text();
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            out.append(
                    c < 0x80
                            ? Character.toLowerCase(c)
                            : Character.isDigit(c) ? (char) ('0' + Character.digit(c, 10)) : '?');
        }
        return out.toString();
    }

    /** The end of a run of digits, which single underscores may separate. */
    private static int digitsEnd(String text, int start, int radix) {
        int end = start;
        while (end < text.length()) {
            int next = end > start && text.charAt(end) == '_' ? end + 1 : end;
            if (next == text.length() || Character.digit(text.charAt(next), radix) < 0) {
                break;
            }
            end = next + 1;
        }
        return end;
    }

    /** {@code round(number, digits)}: half to even, on the exact value, keeping the type. */
    public static Numeric round(Numeric number, int digits) {
        if (number.isIntegral()) {
            BigInteger whole = number.toBigInteger();
            int scale = Math.max(Math.min(digits, 0), -whole.bitLength() - 1);
            return Int.of(new BigDecimal(whole)
                    .setScale(scale, RoundingMode.HALF_EVEN)
                    .toBigInteger());
        }
        double value = number.toDouble();
        if (!Double.isFinite(value) || digits > 323) {
            return Real.of(value);
        }
        BigDecimal rounded = new BigDecimal(value).setScale(Math.max(digits, -309), RoundingMode.HALF_EVEN);
        return Real.of(Math.copySign(Double.parseDouble(rounded.toString()), value));
    }

    /** {@code len(value)}, or -1 where it has none. Deferred items stay unread. */
    public static int length(Value value) {
        if (value instanceof Str string) {
            return string.length();
        }
        if (value instanceof Sequence items) {
            return items.size();
        }
        if (value instanceof Dict dict) {
            return dict.size();
        }
        return value instanceof HostObject object ? object.length() : -1;
    }

    /** Whether a loop can visit it. */
    public static boolean isIterable(Value value) {
        return length(value) >= 0 || (value instanceof HostObject object && object.isIterable());
    }

    static String character(Value code) {
        if (code instanceof Numeric number && number.isIntegral() && Character.isValidCodePoint(number.toInt())) {
            return Character.toString(number.toInt());
        }
        throw Fault.evaluation("a character needs an integer from 0 to 1114111");
    }
}
