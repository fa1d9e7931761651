package dev.stackc.value;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Python's range, whose items take no memory. */
public final class Range extends Sequence {
    private final long start;
    private final long stop;
    private final long step;
    private final int size;

    public Range(long start, long stop, long step) {
        if (step == 0) {
            throw Fault.evaluation("the step of a range must not be zero");
        }
        BigInteger count = BigInteger.valueOf(stop)
                .subtract(BigInteger.valueOf(start))
                .add(BigInteger.valueOf(step - Long.signum(step)))
                .divide(BigInteger.valueOf(step))
                .max(BigInteger.ZERO)
                .min(BigInteger.valueOf(Integer.MAX_VALUE));
        Limit.ITEMS.check(count.longValue());
        this.start = start;
        this.stop = stop;
        this.step = step;
        this.size = count.intValue();
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Value get(int index) {
        return Int.of(start + step * Objects.checkIndex(index, size));
    }

    Range slice(long from, long to, long stride) {
        try {
            return new Range(
                    Math.addExact(start, Math.multiplyExact(from, step)),
                    Math.addExact(start, Math.multiplyExact(to, step)),
                    Math.multiplyExact(step, stride));
        } catch (ArithmeticException overflow) {
            throw Fault.evaluation("the number is too large for a range");
        }
    }

    /** Its {@code start}, {@code stop} or {@code step}; null for any other name. */
    public @Nullable Value field(String name) {
        return switch (name) {
            case "start" -> Int.of(start);
            case "stop" -> Int.of(stop);
            case "step" -> Int.of(step);
            default -> null;
        };
    }

    @Override
    public String typeName() {
        return "range";
    }

    @Override
    public String repr() {
        return "range(" + start + ", " + stop + (step == 1 ? "" : ", " + step) + ")";
    }
}
