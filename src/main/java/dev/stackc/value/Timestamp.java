package dev.stackc.value;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Python's {@code date} or {@code datetime}, as YAML and the date filters give them.
 *
 * @param offset null for a naive time
 */
public record Timestamp(LocalDateTime time, @Nullable ZoneOffset offset, boolean dateOnly) implements HostObject {
    @Override
    public String typeName() {
        return dateOnly ? "date" : "datetime";
    }

    /** Python's {@code isoformat}. */
    public String iso(String separator) {
        String date = time.toLocalDate().toString();
        if (dateOnly) {
            return date;
        }
        String clock = String.format(Locale.ROOT, "%02d:%02d:%02d", time.getHour(), time.getMinute(), time.getSecond());
        String fraction = time.getNano() == 0 ? "" : String.format(Locale.ROOT, ".%06d", time.getNano() / 1000);
        String zone = offset == null ? "" : offset.getId().replace("Z", "+00:00");
        return date + separator + clock + fraction + zone;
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
        String seconds = time.getSecond() == 0 && time.getNano() == 0 ? "" : ", " + time.getSecond();
        String fraction = time.getNano() == 0 ? "" : ", " + time.getNano() / 1000;
        return "datetime.datetime(" + date + ", " + time.getHour() + ", " + time.getMinute() + seconds + fraction
                + (offset == null ? "" : ", tzinfo=" + zoneRepr(offset)) + ")";
    }

    private static String zoneRepr(ZoneOffset zone) {
        int seconds = zone.getTotalSeconds();
        return seconds == 0
                ? "datetime.timezone.utc"
                : "datetime.timezone(datetime.timedelta(" + (seconds < 0 ? "days=-1, " : "") + "seconds="
                        + Math.floorMod(seconds, 86_400) + "))";
    }
}
