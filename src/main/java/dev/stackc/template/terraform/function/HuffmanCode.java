package dev.stackc.template.terraform.function;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A canonical prefix code, as RFC 1951 derives it from the length of each symbol's code. */
final class HuffmanCode {
    private final int[] lengths;
    private final int[] bits;

    /** Some symbols, or a package of two lighter entries. */
    private record Coin(int weight, List<Integer> symbols) {}

    HuffmanCode(int[] lengths) {
        this.lengths = lengths;
        this.bits = new int[lengths.length];
        int next = 0;
        for (int length = 1; length <= 15; length++) {
            for (int symbol = 0; symbol < lengths.length; symbol++) {
                if (lengths[symbol] == length) {
                    bits[symbol] = next++;
                }
            }
            next <<= 1;
        }
    }

    /** The best code within a length, by package-merge. As in Go, a package goes before a symbol of its weight. */
    static HuffmanCode fitted(int[] message, int longest) {
        int[] counts = new int[Arrays.stream(message).max().orElse(0) + 1];
        for (int symbol : message) {
            counts[symbol]++;
        }
        List<Coin> used = IntStream.range(0, counts.length)
                .filter(symbol -> counts[symbol] > 0)
                .mapToObj(symbol -> new Coin(counts[symbol], List.of(symbol)))
                .toList();
        List<Coin> row = List.of();
        for (int level = 0; level < longest; level++) {
            List<Coin> merged = new ArrayList<>();
            for (int i = 1; i < row.size(); i += 2) {
                List<Integer> both = new ArrayList<>(row.get(i - 1).symbols());
                both.addAll(row.get(i).symbols());
                merged.add(new Coin(row.get(i - 1).weight() + row.get(i).weight(), both));
            }
            merged.addAll(used);
            merged.sort(Comparator.comparingInt(Coin::weight));
            row = merged;
        }
        int[] lengths = new int[counts.length];
        for (Coin coin : used.size() <= 2 ? used : row.subList(0, 2 * used.size() - 2)) {
            coin.symbols().forEach(symbol -> lengths[symbol]++);
        }
        return new HuffmanCode(lengths);
    }

    /** One more than the highest symbol. */
    int size() {
        return lengths.length;
    }

    IntStream lengths() {
        return Arrays.stream(lengths);
    }

    int length(int symbol) {
        return symbol < lengths.length ? lengths[symbol] : 0;
    }

    /** Deflate writes a code from its highest bit, and all else from the lowest. */
    int reversedBits(int symbol) {
        return Integer.reverse(bits[symbol]) >>> (Integer.SIZE - lengths[symbol]);
    }
}
