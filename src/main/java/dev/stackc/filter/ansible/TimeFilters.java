package dev.stackc.filter.ansible;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.Conversions;
import dev.stackc.value.Parameters;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.TimeFormat;
import dev.stackc.value.Timestamp;
import dev.stackc.value.Value;
import dev.stackc.value.rule.ValueNotReproducible;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/** Filters that read and write dates. Local time is UTC, so that the bytes do not depend on the machine. */
final class TimeFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures("strftime(second, utc)", "to_datetime(format)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        if (call.name().equals("to_datetime")) {
            return TimeParser.parse(call.inputString(), call.bind().string("format", "%Y-%m-%d %H:%M:%S"));
        }
        Parameters given = call.bind();
        Value second = given.optional("second");
        Real epoch = second == null ? null : Conversions.toReal(second);
        if (second != null && epoch == null) {
            throw given.wrongType("second", "a number of seconds");
        }
        Timestamp moment =
                epoch == null ? now(call, "strftime without a time") : Timestamp.ofEpoch(Math.floor(epoch.toDouble()));
        return Str.of(TimeFormat.ofClock(call.inputString(), moment, given.flag("utc", false) ? "GMT" : "UTC"));
    }

    /** The present, with the warning that it earns. */
    static Timestamp now(Call call, String reader) {
        call.host()
                .taint(call.warning(
                                ValueNotReproducible.RULE,
                                reader + " reads the clock, so each build gives other output")
                        .note("pass the time in as a variable"));
        return new Timestamp(LocalDateTime.now(ZoneOffset.UTC).truncatedTo(ChronoUnit.MICROS), null, false);
    }
}
