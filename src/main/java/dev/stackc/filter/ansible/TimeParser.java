package dev.stackc.filter.ansible;

import dev.stackc.source.Fault;
import dev.stackc.value.TimeFormat;
import dev.stackc.value.Timestamp;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Python's {@code datetime.strptime} in the C locale. */
final class TimeParser {
    private final Map<Character, String> fields = new HashMap<>();

    private TimeParser() {}

    static Timestamp parse(String text, String format) {
        List<Character> letters = new ArrayList<>();
        Matcher match = Pattern.compile(pattern(format, letters), Pattern.CASE_INSENSITIVE)
                .matcher(text);
        if (!match.lookingAt() || match.end() < text.length()) {
            throw Fault.evaluation("the text does not fit the date format \"" + format + "\"");
        }
        TimeParser parser = new TimeParser();
        for (int i = 0; i < letters.size(); i++) {
            parser.fields.put(letters.get(i), match.group(i + 1).strip().toUpperCase(Locale.ROOT));
        }
        try {
            String zone = parser.fields.get('z');
            return new Timestamp(parser.date().atTime(parser.time()), zone == null ? null : ZoneOffset.of(zone), false);
        } catch (DateTimeException impossible) {
            throw Fault.evaluation("the text names a date or time that does not exist");
        }
    }

    private static String pattern(String format, List<Character> letters) {
        StringBuilder pattern = new StringBuilder();
        for (int i = 0; i < format.length(); i++) {
            char c = format.charAt(i);
            if (Character.isWhitespace(c)) {
                pattern.append(i > 0 && Character.isWhitespace(format.charAt(i - 1)) ? "" : "\\s++");
            } else if (c != '%') {
                pattern.append(c < 128 && !Character.isLetterOrDigit(c) ? "\\" : "")
                        .append(c);
            } else {
                pattern.append(directive(++i < format.length() ? format.charAt(i) : ' ', letters));
            }
        }
        return pattern.toString();
    }

    private static String directive(char letter, List<Character> letters) {
        String longForm = "cxX".indexOf(letter) < 0 ? null : TimeFormat.longForm(letter);
        if (letter == '%' || longForm != null) {
            return longForm == null ? "%" : pattern(longForm.replace("%e", "%d"), letters);
        }
        if (letters.contains(letter)) {
            throw Fault.evaluation("the date format has %" + letter + " twice");
        }
        letters.add(letter);
        String form = switch (letter) {
            case 'Y', 'G' -> "\\d{4}";
            case 'y' -> "\\d\\d";
            case 'm', 'I' -> "1[0-2]|0?[1-9]";
            case 'd' -> "3[01]|[12]\\d|[0 ]?[1-9]";
            case 'j' -> "36[0-6]|3[0-5]\\d|[12]\\d\\d|0?[1-9]\\d|0{0,2}[1-9]";
            case 'H' -> "2[0-3]|[01]?\\d";
            case 'M' -> "[0-5]?\\d";
            case 'S' -> "6[01]|[0-5]?\\d";
            case 'f' -> "\\d{1,6}";
            case 'U', 'W', 'V' -> "5[0-3]|[0-4]?\\d";
            case 'w' -> "[0-6]";
            case 'u' -> "[1-7]";
            case 'p' -> "am|pm";
            case 'z' -> "[-+]\\d\\d:?[0-5]\\d(?::?[0-5]\\d)?|(?-i:Z)";
            case 'Z' -> "utc|gmt";
            case 'a', 'A' -> String.join("|", names(DayOfWeek.values(), letter));
            case 'b', 'B' -> String.join("|", names(Month.values(), letter));
            default -> throw Fault.evaluation("to_datetime has no directive %" + letter);
        };
        return "(" + form + ")";
    }

    /** Whole names for a capital letter, otherwise their first three letters. */
    private static List<String> names(Enum<?>[] constants, char letter) {
        return Arrays.stream(constants)
                .map(each -> Character.isUpperCase(letter)
                        ? each.name()
                        : each.name().substring(0, 3))
                .toList();
    }

    private int number(char letter, int fallback) {
        String digits = fields.get(letter);
        return digits == null ? fallback : Integer.parseInt(digits);
    }

    private int named(Enum<?>[] constants, char letter, int fallback) {
        String name = fields.getOrDefault(letter, fields.get(Character.toUpperCase(letter)));
        return name == null ? fallback : names(constants, letter).indexOf(name.substring(0, 3)) + 1;
    }

    private LocalDate date() {
        int shortYear = number('y', -1);
        int year = number('Y', shortYear < 0 ? 1900 : shortYear + (shortYear < 69 ? 2000 : 1900));
        int weekday = named(DayOfWeek.values(), 'a', number('u', number('w', -1)));
        if (year < 1) {
            throw Fault.evaluation("there is no year 0");
        }
        if (fields.containsKey('G') || fields.containsKey('V')) {
            if (weekday < 0 || !fields.containsKey('G') || !fields.containsKey('V')) {
                throw Fault.evaluation("the date format needs %G, %V and a weekday together");
            }
            LocalDate first =
                    LocalDate.of(number('G', year), 1, 4).with(TemporalAdjusters.previousOrSame(DayOfWeek.MONDAY));
            return first.plusWeeks(number('V', 1) - 1L).plusDays((weekday + 6) % 7);
        }
        LocalDate newYear = LocalDate.of(year, 1, 1);
        if (fields.containsKey('j')) {
            return newYear.plusDays(number('j', 1) - 1L);
        }
        int week = number('U', number('W', -1));
        if (week >= 0 && weekday >= 0) {
            DayOfWeek start = fields.containsKey('U') ? DayOfWeek.SUNDAY : DayOfWeek.MONDAY;
            LocalDate first = week == 0
                    ? newYear.with(TemporalAdjusters.previousOrSame(start))
                    : newYear.with(TemporalAdjusters.nextOrSame(start)).plusWeeks(week - 1L);
            return first.plusDays(Math.floorMod(weekday - start.getValue(), 7));
        }
        return LocalDate.of(year, named(Month.values(), 'b', number('m', 1)), number('d', 1));
    }

    private LocalTime time() {
        int hour = fields.containsKey('I')
                ? number('I', 0) % 12 + ("PM".equals(fields.get('p')) ? 12 : 0)
                : number('H', 0);
        int nanos = Integer.parseInt((fields.getOrDefault('f', "") + "000000000").substring(0, 9));
        return LocalTime.of(hour, number('M', 0), number('S', 0), nanos);
    }
}
