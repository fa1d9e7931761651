package dev.stackc.template.terraform.function;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Writes the blocks of RFC 1951, each in whichever of the three forms Go reckons the shortest. */
final class DeflateBlocks {
    private static final int END_OF_BLOCK = 256;
    private static final int[] HEADER_ORDER = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private int pending;
    private int pendingBits;

    /** A copy of earlier bytes, or one literal byte where the distance is zero. */
    record Step(int length, int distance) {
        static final Step LITERAL = new Step(1, 0);
    }

    /** A symbol of an alphabet, and the extra bits that follow it. */
    private record Symbol(int number, int extraBits, int extra) {
        /** Lengths and distances share a scheme: each group of symbols has one more extra bit than the one before. */
        static Symbol ranged(int first, int value, int groupBits) {
            int extraBits = Math.max(0, 31 - Integer.numberOfLeadingZeros(value) - groupBits);
            return new Symbol(
                    first + (extraBits << groupBits) + (value >> extraBits), extraBits, value & ((1 << extraBits) - 1));
        }
    }

    byte[] bytes() {
        return out.toByteArray();
    }

    void stored(byte[] data, boolean last) {
        put(last ? 1 : 0, 3);
        put(0, -pendingBits & 7);
        put(data.length, 16);
        put(~data.length & 0xffff, 16);
        out.writeBytes(data);
    }

    void cheapest(byte[] data, List<Step> steps) {
        List<Symbol> literals = new ArrayList<>();
        List<Symbol> distances = new ArrayList<>();
        int at = 0;
        for (Step step : steps) {
            if (step.distance() == 0) {
                literals.add(new Symbol(data[at] & 0xff, 0, 0));
            } else {
                literals.add(step.length() == 258 ? new Symbol(285, 0, 0) : Symbol.ranged(257, step.length() - 3, 2));
                distances.add(Symbol.ranged(0, step.distance() - 1, 1));
            }
            at += step.length();
        }
        literals.add(new Symbol(END_OF_BLOCK, 0, 0));
        if (distances.isEmpty()) {
            // Never written, but a header must describe one distance, and Go counts it in.
            distances.add(new Symbol(0, 0, 0));
        }
        write(data, literals, distances);
    }

    private void write(byte[] data, List<Symbol> literals, List<Symbol> distances) {
        HuffmanCode literalCode = fitted(literals, 15);
        HuffmanCode distanceCode = fitted(distances, 15);
        List<Symbol> header = runs(
                IntStream.concat(literalCode.lengths(), distanceCode.lengths()).toArray());
        HuffmanCode headerCode = fitted(header, 7);
        int listed = HEADER_ORDER.length;
        while (listed > 4 && headerCode.length(HEADER_ORDER[listed - 1]) == 0) {
            listed--;
        }
        HuffmanCode fixedLiterals = new HuffmanCode(IntStream.range(0, 288)
                .map(n -> n < 144 || n >= 280 ? 8 : n < 256 ? 9 : 7)
                .toArray());
        HuffmanCode fixedDistances =
                new HuffmanCode(IntStream.range(0, 30).map(_number -> 5).toArray());
        int fixed = 3 + cost(literals, fixedLiterals) + cost(distances, fixedDistances);
        int dynamic = 17
                + 3 * listed
                + cost(header, headerCode)
                + cost(literals, literalCode)
                + cost(distances, distanceCode);
        if ((data.length + 5) * 8 < Math.min(fixed, dynamic)) {
            stored(data, false);
        } else if (fixed <= dynamic) {
            put(2, 3);
            body(literals, fixedLiterals, distances, fixedDistances);
        } else {
            put(4, 3);
            put(literalCode.size() - 257, 5);
            put(distanceCode.size() - 1, 5);
            put(listed - 4, 4);
            for (int i = 0; i < listed; i++) {
                put(headerCode.length(HEADER_ORDER[i]), 3);
            }
            header.forEach(symbol -> put(symbol, headerCode));
            body(literals, literalCode, distances, distanceCode);
        }
    }

    private void body(
            List<Symbol> literals, HuffmanCode literalCode, List<Symbol> distances, HuffmanCode distanceCode) {
        Iterator<Symbol> distance = distances.iterator();
        for (Symbol literal : literals) {
            put(literal, literalCode);
            if (literal.number() > END_OF_BLOCK) {
                put(distance.next(), distanceCode);
            }
        }
    }

    /** Code lengths with their repeats folded, the longest repeat first. */
    private static List<Symbol> runs(int[] lengths) {
        List<Symbol> symbols = new ArrayList<>();
        int at = 0;
        while (at < lengths.length) {
            int value = lengths[at];
            int run = 1;
            while (at + run < lengths.length && lengths[at + run] == value && run < (value == 0 ? 138 : 6)) {
                run++;
            }
            if (run < 3 || (value != 0 && (at == 0 || lengths[at - 1] != value))) {
                symbols.add(new Symbol(value, 0, 0));
                at++;
            } else {
                symbols.add(
                        value != 0
                                ? new Symbol(16, 2, run - 3)
                                : run < 11 ? new Symbol(17, 3, run - 3) : new Symbol(18, 7, run - 11));
                at += run;
            }
        }
        return symbols;
    }

    private static HuffmanCode fitted(List<Symbol> symbols, int longest) {
        return HuffmanCode.fitted(symbols.stream().mapToInt(Symbol::number).toArray(), longest);
    }

    private static int cost(List<Symbol> symbols, HuffmanCode code) {
        return symbols.stream()
                .mapToInt(symbol -> code.length(symbol.number()) + symbol.extraBits())
                .sum();
    }

    private void put(Symbol symbol, HuffmanCode code) {
        put(code.reversedBits(symbol.number()), code.length(symbol.number()));
        put(symbol.extra(), symbol.extraBits());
    }

    private void put(int value, int bits) {
        pending |= value << pendingBits;
        for (pendingBits += bits; pendingBits >= 8; pendingBits -= 8) {
            out.write(pending);
            pending >>>= 8;
        }
    }
}
