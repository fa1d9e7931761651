package dev.stackc.template.terraform.function;

import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclNumber;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The date and time functions, on RFC 3339 timestamps. */
final class DateFunctions {
    static final String NAMES = " formatdate plantimestamp timeadd timecmp timestamp ";

    static final DateTimeFormatter RFC_3339 = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ssXXX", Locale.US);
    private static final Pattern TIMESTAMP =
            Pattern.compile("(\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d)(?:(\\.\\d{1,9}+)\\d*+)?(Z|[-+]\\d\\d:\\d\\d)");
    private static final Pattern AMOUNT =
            Pattern.compile("(\\d{1,30}+(?:\\.\\d{0,30}+)?|\\.\\d{1,30}+)(ns|[uµμ]s|ms|s|m|h)");

    private DateFunctions() {}

    static Hcl call(Args args) {
        return switch (args.name()) {
            case "formatdate" -> Hcl.of(format(args.exactly(2), time(args, 1)));
            case "timeadd" -> Hcl.of(RFC_3339.format(time(args.exactly(2), 0).plus(duration(args), ChronoUnit.NANOS)));
            case "timecmp" ->
                HclNumber.counted(Integer.signum(time(args.exactly(2), 0)
                        .toInstant()
                        .compareTo(time(args, 1).toInstant())));
            default -> args.exactly(0).unrepeatable(RFC_3339.format(OffsetDateTime.now(ZoneOffset.UTC)));
        };
    }

    private static OffsetDateTime time(Args args, int index) {
        Matcher parts = TIMESTAMP.matcher(args.text(index));
        if (!parts.matches()) {
            throw args.wrong(index, "is no timestamp such as 2030-01-31T12:00:00Z");
        }
        try {
            return OffsetDateTime.parse(
                    parts.group(1) + Objects.requireNonNullElse(parts.group(2), "") + parts.group(3));
        } catch (DateTimeException impossible) {
            throw args.wrong(index, "names a day or a time that does not exist");
        }
    }

    /** In nanoseconds. */
    private static long duration(Args args) {
        String text = args.text(1);
        int at = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        if (text.substring(at).equals("0")) {
            return 0;
        }
        BigDecimal total = BigDecimal.ZERO;
        Matcher amount = AMOUNT.matcher(text);
        do {
            if (!amount.region(at, text.length()).lookingAt()) {
                throw args.wrong(1, "is no duration such as 1h30m").note("the units are h, m, s, ms, us and ns");
            }
            long unit = switch (amount.group(2)) {
                case "h" -> 3_600_000_000_000L;
                case "m" -> 60_000_000_000L;
                case "s" -> 1_000_000_000;
                case "ms" -> 1_000_000;
                case "ns" -> 1;
                default -> 1_000;
            };
            total = total.add(new BigDecimal(amount.group(1)).multiply(BigDecimal.valueOf(unit)));
            at = amount.end();
        } while (at < text.length());
        if (total.toBigInteger().bitLength() >= Long.SIZE) {
            throw args.wrong(1, "must be shorter than 292 years");
        }
        return text.startsWith("-") ? -total.longValue() : total.longValue();
    }

    private static String format(Args args, OffsetDateTime time) {
        String format = args.text(0);
        args.spend(format.length());
        StringBuilder out = new StringBuilder();
        int at = 0;
        while (at < format.length()) {
            char c = format.charAt(at);
            int end = at + 1;
            if (c == '\'') {
                end = quoted(args, at, out);
            } else if (c < 0x80 && Character.isLetter(c)) {
                while (end < format.length() && format.charAt(end) == c) {
                    end++;
                }
                out.append(field(args, format.substring(at, end), time));
            } else {
                out.append(c);
            }
            at = end;
        }
        return out.toString();
    }

    /** Copies text in single quotes, where two stand for one, and returns where it ends. */
    private static int quoted(Args args, int start, StringBuilder out) {
        String format = args.text(0);
        if (format.startsWith("''", start)) {
            out.append('\'');
            return start + 2;
        }
        for (int at = start + 1; at < format.length(); at++) {
            if (format.charAt(at) == '\'' && !format.startsWith("'", ++at)) {
                return at;
            }
            out.append(format.charAt(at));
        }
        throw args.wrong(0, "has a quote that is never closed");
    }

    private static String field(Args args, String verb, OffsetDateTime time) {
        String pattern = switch (verb) {
            case "YYYY", "YY" -> verb.replace('Y', 'u');
            case "MMMM", "MMM", "MM", "M", "EEEE", "EEE", "mm", "m", "ss", "s" -> verb;
            case "DD", "D", "HH", "H" -> verb.toLowerCase(Locale.ROOT);
            case "hh", "h" -> verb.toUpperCase(Locale.ROOT);
            case "AA" -> time.getHour() < 12 ? "'AM'" : "'PM'";
            case "aa" -> time.getHour() < 12 ? "'am'" : "'pm'";
            case "ZZZZZ" -> "xxx";
            case "ZZZZ" -> "xx";
            case "ZZZ" -> time.getOffset().getTotalSeconds() == 0 ? "'UTC'" : "xx";
            case "Z" -> "XXX";
            default ->
                throw args.fail("has no field \"" + verb + "\"").note("put letters in single quotes to keep them");
        };
        return DateTimeFormatter.ofPattern(pattern, Locale.US).format(time);
    }
}
