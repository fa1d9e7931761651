package dev.stackc.filter.ansible;

import dev.stackc.crypto.Digests;
import dev.stackc.filter.encoding.TextCodec;
import dev.stackc.value.Numeric;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Python's {@code random.Random}: MT19937, seeded and drawn from as CPython does, so that a seed picks the same. */
public final class MersenneTwister {
    private static final int SIZE = 624;
    private static final int SHIFT = 397;

    private final int[] state = new int[SIZE];
    private int position;

    public MersenneTwister(BigInteger seed) {
        byte[] bytes = seed.abs().toByteArray();
        int[] key = new int[Math.max(1, (seed.abs().bitLength() + 31) / 32)];
        for (int i = 0; i < Math.min(bytes.length, key.length * 4); i++) {
            key[i / 4] |= (bytes[bytes.length - 1 - i] & 0xFF) << (8 * (i % 4));
        }
        state[0] = 19_650_218;
        for (int i = 1; i < SIZE; i++) {
            state[i] = 1_812_433_253 * spread(i) + i;
        }
        int index = 1;
        for (int i = 0; i < Math.max(SIZE, key.length); i++) {
            index = stir(index, 1_664_525, key[i % key.length] + i % key.length);
        }
        for (int i = 1; i < SIZE; i++) {
            index = stir(index, 1_566_083_941, -index);
        }
        state[0] = Integer.MIN_VALUE;
    }

    /** The number that Python makes of a seed, or null for a type that it refuses. */
    public static @Nullable BigInteger seedOf(Value seed) {
        if (seed instanceof Str text) {
            byte[] bytes = TextCodec.utf8(text.text());
            return new BigInteger(
                    1,
                    ByteBuffer.allocate(bytes.length + 64)
                            .put(bytes)
                            .put(Digests.of("sha512", bytes))
                            .array());
        }
        if (seed instanceof Real real && Double.isFinite(real.toDouble())) {
            // A float's hash is its value modulo 2^61 - 1, taken here as an unsigned word.
            BigInteger modulus = BigInteger.ONE.shiftLeft(61).subtract(BigInteger.ONE);
            BigDecimal size = new BigDecimal(Math.abs(real.toDouble()));
            long hash = size.unscaledValue()
                    .multiply(BigInteger.TEN.modPow(BigInteger.valueOf(-size.scale()), modulus))
                    .mod(modulus)
                    .longValue();
            long signed = real.toDouble() >= 0 ? hash : hash == 1 ? -2 : -hash;
            return new BigInteger(Long.toUnsignedString(signed));
        }
        return seed instanceof Numeric number && number.isIntegral() ? number.toBigInteger() : null;
    }

    private int spread(int index) {
        return state[index - 1] ^ (state[index - 1] >>> 30);
    }

    private int stir(int index, int factor, int addend) {
        state[index] = (state[index] ^ (spread(index) * factor)) + addend;
        if (index + 1 < SIZE) {
            return index + 1;
        }
        state[0] = state[index];
        return 1;
    }

    private int nextWord() {
        int joined = (state[position] & Integer.MIN_VALUE) | (state[(position + 1) % SIZE] & Integer.MAX_VALUE);
        int word = state[(position + SHIFT) % SIZE] ^ (joined >>> 1) ^ ((joined & 1) * 0x9908B0DF);
        state[position] = word;
        position = (position + 1) % SIZE;
        word ^= word >>> 11;
        word ^= (word << 7) & 0x9D2C5680;
        word ^= (word << 15) & 0xEFC60000;
        return word ^ (word >>> 18);
    }

    /** A number from zero up to, and without, a positive bound. */
    public BigInteger below(BigInteger bound) {
        BigInteger drawn;
        do {
            drawn = BigInteger.ZERO;
            for (int bit = 0; bit < bound.bitLength(); bit += 32) {
                long word = Integer.toUnsignedLong(nextWord()) >>> Math.max(0, bit + 32 - bound.bitLength());
                drawn = drawn.or(BigInteger.valueOf(word).shiftLeft(bit));
            }
        } while (drawn.compareTo(bound) >= 0);
        return drawn;
    }

    int below(int bound) {
        return below(BigInteger.valueOf(bound)).intValue();
    }
}
