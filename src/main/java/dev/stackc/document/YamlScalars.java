package dev.stackc.document;

import dev.stackc.value.Arithmetic;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Timestamp;
import dev.stackc.value.Value;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Types plain scalars as PyYAML does, which differs from SnakeYAML on {@code 1e3}, {@code 08} and {@code y}. */
public final class YamlScalars {
    private YamlScalars() {}

    /** Compiled only once a scalar needs more than a glance. */
    private static final class Forms {
        static final Pattern INT = Pattern.compile(
                "[-+]?(?:0b[01_]+|0[0-7_]+|0|[1-9][0-9_]*|0x[0-9a-fA-F_]+|[1-9][0-9_]*(?::[0-5]?[0-9])++)");
        static final Pattern FLOAT = Pattern.compile("[-+]?[0-9][0-9_]*\\.[0-9_]*(?:[eE][-+][0-9]+)?"
                + "|\\.[0-9][0-9_]*(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])++\\.[0-9_]*"
                + "|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN)");
        static final Pattern TIMESTAMP = Pattern.compile("([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})"
                + "(?:(?:[Tt]|[ \\t]+)([0-9]{1,2}):([0-9]{2}):([0-9]{2})(?:\\.([0-9]*))?"
                + "(?:[ \\t]*(Z|([-+])([0-9]{1,2})(?::([0-9]{2}))?))?)?");
    }

    /** The value of a scalar without quotes or a tag. A date that does not exist stays a string. */
    public static Value plain(String text) {
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> None.NONE;
            case "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON" -> Bool.TRUE;
            case "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF" -> Bool.FALSE;
            default -> "0123456789+-.".indexOf(text.charAt(0)) < 0 ? Str.of(text) : numberOrDate(text);
        };
    }

    private static Value numberOrDate(String text) {
        try {
            if (Forms.INT.matcher(text).matches()) {
                return integer(text);
            }
            if (Forms.FLOAT.matcher(text).matches()) {
                return real(text);
            }
            Matcher date = Forms.TIMESTAMP.matcher(text);
            return date.matches() && (date.group(4) != null || text.length() == 10) ? timestamp(date) : Str.of(text);
        } catch (NumberFormatException | DateTimeException malformed) {
            return Str.of(text);
        }
    }

    /** The value of a scalar with one of YAML's own tags, such as {@code int}; null where the text does not fit it. */
    static @Nullable Value tagged(String type, String text) {
        try {
            return switch (type) {
                case "str" -> Str.of(text);
                case "null" -> None.NONE;
                case "int" -> integer(text);
                case "float" -> real(text);
                case "bool" -> plain(text.toLowerCase(Locale.ROOT)) instanceof Bool bool ? bool : null;
                case "timestamp" -> plain(text) instanceof Timestamp time ? time : null;
                default -> null;
            };
        } catch (NumberFormatException malformed) {
            return null;
        }
    }

    private static Value integer(String text) {
        String digits = unsigned(text);
        Value size;
        if (digits.startsWith("0b") || digits.startsWith("0x")) {
            size = Int.parse(digits.substring(2), digits.charAt(1) == 'b' ? 2 : 16);
        } else if (digits.contains(":")) {
            size = Int.of(0);
            for (String part : digits.split(":", -1)) {
                size = Arithmetic.apply("+", Arithmetic.apply("*", size, Int.of(60)), Int.parse(part, 10));
            }
        } else {
            size = Int.parse(digits, digits.startsWith("0") ? 8 : 10);
        }
        return text.startsWith("-") ? Arithmetic.sign("-", size) : size;
    }

    private static Value real(String text) {
        String digits = unsigned(text).toLowerCase(Locale.ROOT);
        double size = 0;
        if (digits.equals(".inf") || digits.equals(".nan")) {
            size = digits.equals(".inf") ? Double.POSITIVE_INFINITY : Double.NaN;
        } else {
            for (String part : digits.split(":", -1)) {
                size = size * 60 + Double.parseDouble(part);
            }
        }
        return Real.of(text.startsWith("-") ? -size : size);
    }

    private static String unsigned(String number) {
        return (number.startsWith("-") || number.startsWith("+") ? number.substring(1) : number).replace("_", "");
    }

    private static Value timestamp(Matcher date) {
        String fraction = date.group(7) == null ? "" : date.group(7);
        int micros = Integer.parseInt((fraction + "000000").substring(0, 6));
        LocalDateTime time = LocalDateTime.of(
                part(date, 1),
                part(date, 2),
                part(date, 3),
                part(date, 4),
                part(date, 5),
                part(date, 6),
                micros * 1000);
        int sign = "-".equals(date.group(9)) ? -1 : 1;
        ZoneOffset offset =
                date.group(8) == null ? null : ZoneOffset.ofHoursMinutes(sign * part(date, 10), sign * part(date, 11));
        return new Timestamp(time, offset, date.group(4) == null);
    }

    private static int part(Matcher date, int group) {
        return date.group(group) == null ? 0 : Integer.parseInt(date.group(group));
    }
}
