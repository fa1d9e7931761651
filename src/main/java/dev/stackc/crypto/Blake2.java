package dev.stackc.crypto;

import java.util.Arrays;
import java.util.List;

/** Unkeyed BLAKE2b and BLAKE2s at full length (RFC 7693), which neither the JDK nor commons-codec has. */
final class Blake2 {
    private static final long[] IV = {
        0x6a09e667f3bcc908L, 0xbb67ae8584caa73bL, 0x3c6ef372fe94f82bL, 0xa54ff53a5f1d36f1L,
        0x510e527fade682d1L, 0x9b05688c2b3e6c1fL, 0x1f83d9abfb41bd6bL, 0x5be0cd19137e2179L
    };

    /** The order in which each round takes the words of a block, a hexadecimal digit a word. */
    private static final List<String> SCHEDULE = List.of(
            "0123456789abcdef",
            "ea489fd61c02b753",
            "b8c052fdae367194",
            "7931dcbe265a40f8",
            "905724afe1bc683d",
            "2c6a0b834d75fe19",
            "c51fed4a0763928b",
            "db7ec13950f4862a",
            "6fe9b308c2d714a5",
            "a2847615fb9e3cd0");

    private final int wordBytes;
    private final int rounds;
    private final long mask;
    private final int[] rotations;
    private final long[] state = new long[8];

    private Blake2(boolean wide) {
        wordBytes = wide ? 8 : 4;
        rounds = wide ? 12 : 10;
        mask = wide ? -1L : 0xFFFFFFFFL;
        rotations = wide ? new int[] {32, 24, 16, 63} : new int[] {16, 12, 8, 7};
    }

    static byte[] digest(byte[] data, boolean wide) {
        return new Blake2(wide).hash(data);
    }

    private byte[] hash(byte[] data) {
        Arrays.setAll(state, this::initial);
        state[0] ^= 0x01010000L | (8L * wordBytes);
        int offset = 0;
        do {
            int end = Math.min(data.length, offset + 16 * wordBytes);
            long[] block = new long[16];
            for (int i = 0; i < end - offset; i++) {
                block[i / wordBytes] |= (data[offset + i] & 0xFFL) << (8 * (i % wordBytes));
            }
            compress(block, end, end == data.length);
            offset = end;
        } while (offset < data.length);
        byte[] digest = new byte[8 * wordBytes];
        for (int i = 0; i < digest.length; i++) {
            digest[i] = (byte) (state[i / wordBytes] >>> (8 * (i % wordBytes)));
        }
        return digest;
    }

    private long initial(int index) {
        return IV[index] >>> (64 - 8 * wordBytes);
    }

    private void compress(long[] block, long bytesSoFar, boolean last) {
        long[] work = new long[16];
        Arrays.setAll(work, i -> i < 8 ? state[i] : initial(i - 8));
        work[12] ^= bytesSoFar;
        work[14] ^= last ? mask : 0;
        for (int round = 0; round < rounds; round++) {
            for (int step = 0; step < 16; step++) {
                // Two steps for each of the four columns, then for each of the four diagonals.
                int a = step / 2 % 4;
                int slant = step / 8;
                int b = 4 + (a + slant) % 4;
                int c = 8 + (a + 2 * slant) % 4;
                int d = 12 + (a + 3 * slant) % 4;
                work[a] = (work[a]
                                + work[b]
                                + block[Character.digit(SCHEDULE.get(round % 10).charAt(step), 16)])
                        & mask;
                work[d] = rotate(work[d] ^ work[a], rotations[step % 2 * 2]);
                work[c] = (work[c] + work[d]) & mask;
                work[b] = rotate(work[b] ^ work[c], rotations[step % 2 * 2 + 1]);
            }
        }
        Arrays.setAll(state, i -> state[i] ^ work[i] ^ work[i + 8]);
    }

    private long rotate(long word, int bits) {
        return ((word >>> bits) | (word << (8 * wordBytes - bits))) & mask;
    }
}
