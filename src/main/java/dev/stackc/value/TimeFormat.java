package dev.stackc.value;

import dev.stackc.source.Limit;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code strftime} of the GNU C library in the C locale, with its flags and widths. */
public final class TimeFormat {
    private static final Pattern DIRECTIVE = Pattern.compile("%([-_0^#]*+)(\\d{0,9})[EO]?(:z|.)", Pattern.DOTALL);

    private final Timestamp moment;
    private final Map<String, String> zoneDirectives;

    private TimeFormat(Timestamp moment, Map<String, String> zoneDirectives) {
        this.moment = moment;
        this.zoneDirectives = zoneDirectives;
    }

    /** As Python's {@code time.strftime}, which has no {@code %f}. */
    public static String ofClock(String format, Timestamp moment, String zoneName) {
        return new TimeFormat(moment, Map.of("z", "+0000", "Z", zoneName)).expand(format);
    }

    static String ofDatetime(String format, Timestamp moment) {
        String zone = moment.zone();
        String name = zone.isEmpty() ? "" : zone.equals("+00:00") ? "UTC" : "UTC" + zone;
        String microseconds = Integer.toString(1_000_000 + moment.microsecond()).substring(1);
        return new TimeFormat(moment, Map.of("z", zone.replace(":", ""), ":z", zone, "Z", name, "f", microseconds))
                .expand(format);
    }

    /** What a directive such as {@code %T} is short for, or null. */
    public static @Nullable String longForm(char letter) {
        return switch (letter) {
            case 'c' -> "%a %b %e %H:%M:%S %Y";
            case 'D', 'x' -> "%m/%d/%y";
            case 'F' -> "%Y-%m-%d";
            case 'r' -> "%I:%M:%S %p";
            case 'R' -> "%H:%M";
            case 'T', 'X' -> "%H:%M:%S";
            default -> null;
        };
    }

    private String expand(String format) {
        StringBuilder out = new StringBuilder();
        Matcher directive = DIRECTIVE.matcher(format);
        while (directive.find()) {
            int width = directive.group(2).isEmpty() ? 0 : Integer.parseInt(directive.group(2));
            Limit.STRING.check((long) out.length() + width);
            String text = zoneDirectives.get(directive.group(3));
            if (text == null) {
                text = field(directive.group(3).charAt(0), directive.group(1), width);
            }
            directive.appendReplacement(out, Matcher.quoteReplacement(text == null ? directive.group() : text));
        }
        return directive.appendTail(out).toString();
    }

    private @Nullable String field(char letter, String flags, int width) {
        String pads = flags.replace("^", "").replace("#", "");
        char pad = !pads.isEmpty() ? pads.charAt(pads.length() - 1) : ' ';
        Long number = number(letter);
        if (number != null) {
            int usual = letter == 'j' ? 3 : "suwGY".indexOf(letter) >= 0 || pad == '-' ? 1 : 2;
            boolean zeros = pad == '0' || (pad == ' ' && "ekls".indexOf(letter) < 0);
            return padded(number.toString(), Math.max(width, pad == '-' ? 0 : usual), zeros);
        }
        String word = word(letter);
        if (word == null) {
            return null;
        }
        if (letter == 'p' && flags.contains("#")) {
            word = word.toLowerCase(Locale.ROOT);
        } else if (letter != 'P' && (flags.contains("^") || (flags.contains("#") && "aAbBh".indexOf(letter) >= 0))) {
            word = word.toUpperCase(Locale.ROOT);
        }
        return padded(word, width, pad == '0');
    }

    private static String padded(String text, int width, boolean zeros) {
        return (zeros ? "0" : " ").repeat(Math.max(0, width - text.length())) + text;
    }

    private @Nullable Long number(char letter) {
        LocalDateTime time = moment.time();
        int weekday = time.getDayOfWeek().getValue();
        if (letter == 's') {
            return time.toEpochSecond(ZoneOffset.UTC);
        }
        int number = switch (letter) {
            case 'C' -> time.getYear() / 100;
            case 'd', 'e' -> time.getDayOfMonth();
            case 'g' -> time.get(IsoFields.WEEK_BASED_YEAR) % 100;
            case 'G' -> time.get(IsoFields.WEEK_BASED_YEAR);
            case 'H', 'k' -> time.getHour();
            case 'I', 'l' -> (time.getHour() + 11) % 12 + 1;
            case 'j' -> time.getDayOfYear();
            case 'm' -> time.getMonthValue();
            case 'M' -> time.getMinute();
            case 'S' -> time.getSecond();
            case 'u' -> weekday;
            case 'U' -> (time.getDayOfYear() + 6 - weekday % 7) / 7;
            case 'V' -> time.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
            case 'w' -> weekday % 7;
            case 'W' -> (time.getDayOfYear() + 7 - weekday) / 7;
            case 'y' -> time.getYear() % 100;
            case 'Y' -> time.getYear();
            default -> -1;
        };
        return number < 0 ? null : Long.valueOf(number);
    }

    private @Nullable String word(char letter) {
        LocalDateTime time = moment.time();
        String longForm = longForm(letter);
        return switch (letter) {
            case 'a' -> capitalised(time.getDayOfWeek()).substring(0, 3);
            case 'A' -> capitalised(time.getDayOfWeek());
            case 'b', 'h' -> capitalised(time.getMonth()).substring(0, 3);
            case 'B' -> capitalised(time.getMonth());
            case 'p' -> time.getHour() < 12 ? "AM" : "PM";
            case 'P' -> time.getHour() < 12 ? "am" : "pm";
            case 'n' -> "\n";
            case 't' -> "\t";
            case '%' -> "%";
            default -> longForm == null ? null : expand(longForm);
        };
    }

    private static String capitalised(Enum<?> constant) {
        return constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT);
    }
}
