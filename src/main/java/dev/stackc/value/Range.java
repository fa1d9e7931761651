package dev.stackc.value;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import java.util.Objects;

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
        double count = Math.max(0, Math.ceil(((double) stop - (double) start) / (double) step));
        Limit.ITEMS.check((long) count);
        this.start = start;
        this.stop = stop;
        this.step = step;
        this.size = count == 0 ? 0 : (int) -Math.floorDiv(start - stop, step);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Value get(int index) {
        return Int.of(start + step * Objects.checkIndex(index, size));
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
