package dev.stackc.value;

import dev.stackc.source.Fault;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Python's {@code value[key]} and {@code value[start:stop:step]}. */
public final class Subscript {
    private Subscript() {}

    /** The item, or null where Python would raise a lookup or type error. */
    public static @Nullable Value item(Value container, Value key) {
        if (container instanceof Dict dict) {
            return Dict.isHashable(key) ? dict.get(key) : null;
        }
        if (!(key instanceof Numeric number)
                || !number.isIntegral()
                || number.toBigInteger().bitLength() > 31) {
            return null;
        }
        int size = container instanceof Sequence items ? items.size() : container instanceof Str s ? s.length() : 0;
        int index = number.toInt() < 0 ? number.toInt() + size : number.toInt();
        if (index < 0 || index >= size) {
            return null;
        }
        if (container instanceof Sequence items) {
            return items.get(index);
        }
        Str text = (Str) container;
        return text.withText(Character.toString(text.text().codePointAt(text.offset(index))));
    }

    /** A bound that was left out is {@code None}. */
    public static Value slice(Value container, Value start, Value stop, Value step) {
        if (!(container instanceof Sequence || container instanceof Str)) {
            throw Fault.evaluation("cannot slice " + container.describe());
        }
        int size = container instanceof Str text ? text.length() : ((Sequence) container).size();
        long stride = step instanceof None ? 1 : whole(step);
        if (stride == 0) {
            throw Fault.evaluation("the step of a slice must not be zero");
        }
        long from = start instanceof None ? (stride > 0 ? 0 : size - 1) : clamp(whole(start), size, stride);
        long to = stop instanceof None ? (stride > 0 ? size : -1) : clamp(whole(stop), size, stride);
        if (container instanceof Str text && stride == 1) {
            return text.substring(text.offset((int) from), text.offset((int) Math.max(from, to)));
        }
        if (container instanceof Range range) {
            return range.slice(from, to, stride);
        }
        List<Value> items = container.iterate();
        List<Value> picked = new ArrayList<>();
        for (long i = from; stride > 0 ? i < to : i > to; i += stride) {
            picked.add(items.get((int) i));
        }
        if (container instanceof Str text) {
            return text.withText(picked.stream().map(Value::str).collect(Collectors.joining()));
        }
        return container instanceof ListValue list
                ? new ListValue(picked).literalIf(list.isLiteral())
                : new Tuple(picked);
    }

    private static long whole(Value bound) {
        if (bound instanceof Numeric number && number.isIntegral()) {
            BigInteger value = number.toBigInteger();
            return value.bitLength() > 31 ? value.signum() * (long) Integer.MAX_VALUE : value.longValue();
        }
        throw Fault.evaluation("the bounds of a slice must be integers, not " + bound.describe());
    }

    private static long clamp(long bound, int size, long stride) {
        long index = bound < 0 ? bound + size : bound;
        return stride > 0 ? Math.max(0, Math.min(index, size)) : Math.max(-1, Math.min(index, size - 1L));
    }
}
