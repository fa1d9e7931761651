package dev.stackc.value;

import dev.stackc.source.Fault;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The attributes and methods of a date or datetime. */
final class TimestampMembers {
    private static final List<String> ONLY_WITH_A_TIME = List.of(
            "hour",
            "minute",
            "second",
            "microsecond",
            "tzinfo",
            "timestamp",
            "date",
            "time",
            "utcoffset",
            "tzname",
            "astimezone",
            "utcfromtimestamp");

    private TimestampMembers() {}

    static @Nullable Value find(Timestamp self, String name) {
        if (self.dateOnly() && ONLY_WITH_A_TIME.contains(name)) {
            return null;
        }
        LocalDateTime time = self.time();
        ZoneOffset offset = self.offset();
        return switch (name) {
            case "year" -> Int.of(time.getYear());
            case "month" -> Int.of(time.getMonthValue());
            case "day" -> Int.of(time.getDayOfMonth());
            case "hour" -> Int.of(time.getHour());
            case "minute" -> Int.of(time.getMinute());
            case "second" -> Int.of(time.getSecond());
            case "microsecond" -> Int.of(self.microsecond());
            case "tzinfo" -> offset == null ? None.NONE : new Zone(offset, self.strftime("%Z"));
            case "strftime" ->
                new Callback(
                        given -> Str.of(self.strftime(given.bind(name, "format").string("format"))));
            case "isoformat" ->
                new Callback(
                        given -> iso(self, self.dateOnly() ? given.bind(name) : given.bind(name, "sep", "timespec")));
            case "replace" -> new Callback(given -> replace(self, given));
            case "astimezone" -> new Callback(given -> inZone(self, given.bind(name, "tz")));
            case "fromtimestamp", "utcfromtimestamp" ->
                new Callback(given -> ofEpoch(self, given.bind(name, "timestamp")));
            default -> {
                Value result = withoutArguments(self, name);
                yield result == null
                        ? null
                        : new Callback(given -> {
                            given.bind(name);
                            return result;
                        });
            }
        };
    }

    private static @Nullable Value withoutArguments(Timestamp self, String name) {
        LocalDate date = self.time().toLocalDate();
        ZoneOffset offset = self.offset();
        int weekday = date.getDayOfWeek().getValue();
        return switch (name) {
            case "weekday" -> Int.of(weekday - 1L);
            case "isoweekday" -> Int.of(weekday);
            case "isocalendar" ->
                new Tuple(
                        List.of(
                                Int.of(date.get(IsoFields.WEEK_BASED_YEAR)),
                                Int.of(date.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR)),
                                Int.of(weekday)),
                        List.of("year", "week", "weekday"));
            case "toordinal" -> Int.of(date.toEpochDay() - LocalDate.of(1, 1, 1).toEpochDay() + 1);
            case "ctime" -> Str.of(self.strftime("%c"));
            case "timestamp" ->
                Real.of(BigDecimal.valueOf(self.instant().getEpochSecond() * 1_000_000 + self.microsecond(), 6)
                        .doubleValue());
            case "date" -> dateOf(self);
            case "time" ->
                new TimeOfDay(new Timestamp(
                        LocalDate.of(1900, 1, 1).atTime(self.time().toLocalTime()), null, false));
            case "utcoffset" -> offset == null ? None.NONE : TimeDelta.ofSeconds(offset.getTotalSeconds());
            case "tzname" -> offset == null ? None.NONE : Str.of(self.strftime("%Z"));
            default -> null;
        };
    }

    private static Timestamp dateOf(Timestamp moment) {
        return new Timestamp(moment.time().toLocalDate().atStartOfDay(), null, true);
    }

    private static Value ofEpoch(Timestamp self, Parameters given) {
        if (!(given.get("timestamp") instanceof Numeric seconds)) {
            throw given.wrongType("timestamp", "a number");
        }
        Timestamp moment = Timestamp.ofEpoch(seconds.toDouble());
        return self.dateOnly() ? dateOf(moment) : moment;
    }

    private static Value iso(Timestamp self, Parameters given) {
        String separator = given.string("sep", "T");
        if (Str.of(separator).length() != 1) {
            throw given.wrongType("sep", "one character");
        }
        String precision = given.string("timespec", "auto");
        if (precision.equals("auto")) {
            return Str.of(self.iso(separator));
        }
        int length = switch (precision) {
            case "hours" -> 2;
            case "minutes" -> 5;
            case "seconds" -> 8;
            case "milliseconds" -> 12;
            case "microseconds" -> 15;
            default ->
                throw Fault.evaluation("timespec must be auto, hours, minutes, seconds, milliseconds or microseconds");
        };
        return Str.of(
                self.time().toLocalDate() + separator + self.strftime("%T.%f").substring(0, length) + self.zone());
    }

    private static Value replace(Timestamp self, Arguments arguments) {
        Parameters given = self.dateOnly()
                ? arguments.bind("replace", "year", "month", "day")
                : arguments.bind(
                        "replace", "year", "month", "day", "hour", "minute", "second", "microsecond", "tzinfo");
        LocalDateTime old = self.time();
        int year = given.integer("year", old.getYear());
        if (year < 1 || year > 9999) {
            throw Fault.evaluation("the year must be from 1 to 9999");
        }
        try {
            LocalDateTime time = LocalDateTime.of(
                    year,
                    given.integer("month", old.getMonthValue()),
                    given.integer("day", old.getDayOfMonth()),
                    given.integer("hour", old.getHour()),
                    given.integer("minute", old.getMinute()),
                    given.integer("second", old.getSecond()),
                    Math.multiplyExact(given.integer("microsecond", self.microsecond()), 1000));
            return new Timestamp(time, given.has("tzinfo") ? zone(given, "tzinfo") : self.offset(), self.dateOnly());
        } catch (DateTimeException | ArithmeticException impossible) {
            throw Fault.evaluation("replace gives a date or time that does not exist");
        }
    }

    private static Value inZone(Timestamp self, Parameters given) {
        ZoneOffset zone = Objects.requireNonNullElse(zone(given, "tz"), ZoneOffset.UTC);
        return new Timestamp(LocalDateTime.ofInstant(self.instant(), zone), zone, false);
    }

    private static @Nullable ZoneOffset zone(Parameters given, String name) {
        if (given.optional(name) instanceof Zone zone) {
            return zone.offset();
        }
        if (given.optional(name) != null) {
            throw given.wrongType(name, "the tzinfo of a datetime, or None");
        }
        return null;
    }

    private record Zone(ZoneOffset offset, String name) implements HostObject {
        @Override
        public String typeName() {
            return "timezone";
        }

        @Override
        public String str() {
            return name;
        }

        @Override
        public String repr() {
            return Timestamp.zoneRepr(offset);
        }
    }

    /** Python's {@code time}, held on the day that its {@code strftime} assumes. */
    private record TimeOfDay(Timestamp moment) implements HostObject {
        @Override
        public String typeName() {
            return "time";
        }

        @Override
        public @Nullable Value attribute(String name) {
            return switch (name) {
                case "hour", "minute", "second", "microsecond", "strftime" -> moment.attribute(name);
                case "isoformat" ->
                    new Callback(given -> Str.of(
                            iso(moment, given.bind(name, "timespec")).str().substring(11)));
                default -> null;
            };
        }

        @Override
        public @Nullable Integer order(Value other) {
            return other instanceof TimeOfDay that ? moment.order(that.moment) : null;
        }

        @Override
        public String str() {
            return moment.clock();
        }

        @Override
        public String repr() {
            return "datetime.time(" + moment.clockFields() + ")";
        }
    }
}
