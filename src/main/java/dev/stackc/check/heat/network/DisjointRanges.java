package dev.stackc.check.heat.network;

import java.math.BigInteger;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Ranges of addresses of one version that must not overlap, each with its owner. */
final class DisjointRanges<T> {
    private final NavigableMap<BigInteger, Owned<T>> byFirst = new TreeMap<>();

    private record Owned<T>(BigInteger last, T owner) {}

    /** Adds the range, or else gives the owner of one that it overlaps. */
    @Nullable
    T add(BigInteger first, BigInteger last, T owner) {
        // They never overlap, so only the last that starts before this one's end can.
        Map.Entry<BigInteger, Owned<T>> nearest = byFirst.floorEntry(last);
        if (nearest != null && nearest.getValue().last().compareTo(first) >= 0) {
            return nearest.getValue().owner();
        }
        byFirst.put(first, new Owned<>(last, owner));
        return null;
    }
}
