package dev.stackc.value;

import dev.stackc.source.Fault;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import org.jspecify.annotations.Nullable;

/**
 * Python's {@code date} or {@code datetime}, as YAML and the date filters give them. Local time is always UTC.
 *
 * @param offset null for a naive time
 */
public record Timestamp(LocalDateTime time, @Nullable ZoneOffset offset, boolean dateOnly) implements HostObject {
    /** The naive time that many seconds after 1970 began. */
    public static Timestamp ofEpoch(double seconds) {
        return new Timestamp(LocalDateTime.of(1970, 1, 1, 0, 0), null, false)
                .plus(TimeDelta.ofSeconds(seconds).span());
    }

    @Override
    public String typeName() {
        return dateOnly ? "date" : "datetime";
    }

    public Instant instant() {
        return time.toInstant(offset == null ? ZoneOffset.UTC : offset);
    }

    int microsecond() {
        return time.get(ChronoField.MICRO_OF_SECOND);
    }

    /** Python's {@code isoformat}. */
    public String iso(String separator) {
        String date = time.toLocalDate().toString();
        return dateOnly ? date : date + separator + clock() + zone();
    }

    /** The time of day, with microseconds where there are any. */
    String clock() {
        return strftime(microsecond() == 0 ? "%T" : "%T.%f");
    }

    /** The offset as {@code +01:00}, or nothing for a naive time. */
    String zone() {
        return offset == null ? "" : offset.getId().replace("Z", "+00:00");
    }

    /** The method {@code strftime}. */
    public String strftime(String format) {
        return TimeFormat.ofDatetime(format, this);
    }

    @Override
    public @Nullable Value attribute(String name) {
        return TimestampMembers.find(this, name);
    }

    @Override
    public @Nullable Value operate(String operator, Value left, Value right) {
        if (operator.equals("-") && left instanceof Timestamp later && right instanceof Timestamp earlier) {
            return later.isLike(earlier) ? new TimeDelta(Duration.between(earlier.instant(), later.instant())) : null;
        }
        if (operator.equals("+") && (left instanceof Timestamp ? right : left) instanceof TimeDelta delta) {
            return plus(step(delta));
        }
        return operator.equals("-") && right instanceof TimeDelta delta
                ? plus(step(delta).negated())
                : null;
    }

    private Duration step(TimeDelta delta) {
        return dateOnly ? Duration.ofDays(delta.days()) : delta.span();
    }

    private Timestamp plus(Duration span) {
        LocalDateTime moved = time.plus(span);
        if (moved.getYear() < 1 || moved.getYear() > 9999) {
            throw Fault.evaluation("the date is outside the years 1 to 9999");
        }
        return new Timestamp(moved, offset, dateOnly);
    }

    /** Python relates neither a date to a datetime nor a naive time to one with an offset. */
    private boolean isLike(Timestamp other) {
        return dateOnly == other.dateOnly && (offset == null) == (other.offset == null);
    }

    @Override
    public @Nullable Integer order(Value other) {
        return other instanceof Timestamp that && isLike(that) ? instant().compareTo(that.instant()) : null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Timestamp that && isLike(that) && instant().equals(that.instant());
    }

    @Override
    public int hashCode() {
        return instant().hashCode();
    }

    @Override
    public String str() {
        return iso(" ");
    }

    @Override
    public String repr() {
        String date = time.getYear() + ", " + time.getMonthValue() + ", " + time.getDayOfMonth();
        if (dateOnly) {
            return "datetime.date(" + date + ")";
        }
        return "datetime.datetime(" + date + ", " + clockFields()
                + (offset == null ? "" : ", tzinfo=" + zoneRepr(offset)) + ")";
    }

    String clockFields() {
        String seconds = time.getSecond() == 0 && microsecond() == 0 ? "" : ", " + time.getSecond();
        return time.getHour() + ", " + time.getMinute() + seconds + (microsecond() == 0 ? "" : ", " + microsecond());
    }

    static String zoneRepr(ZoneOffset zone) {
        int seconds = zone.getTotalSeconds();
        return seconds == 0
                ? "datetime.timezone.utc"
                : "datetime.timezone(" + TimeDelta.ofSeconds(seconds).repr() + ")";
    }
}
