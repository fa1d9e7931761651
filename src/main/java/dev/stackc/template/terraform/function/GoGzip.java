package dev.stackc.template.terraform.function;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;

/**
 * Gzip with the bytes that Go's default level gives; zlib chooses other matches. This class finds the matches, and
 * {@link DeflateBlocks} writes them.
 */
final class GoGzip {
    /** Beyond this Go slides its window, which changes the matches that it can see. */
    static final int LONGEST_INPUT = 65_000;

    private static final int WINDOW = 32_768;
    private static final int SHORTEST_MATCH = 4;
    private static final int LONGEST_MATCH = 258;
    private static final int FARTHEST_SHORT_MATCH = 4096;
    private static final int WORTH_WAITING_BELOW = 16;
    private static final int GOOD_ENOUGH = 128;
    private static final int MOST_CANDIDATES = 128;
    private static final int SYMBOLS_PER_BLOCK = 16_384;
    private static final int HASH_BITS = 17;

    private final byte[] input;

    /** For each position, the nearest earlier one whose four bytes hash alike, or -1. */
    private final int[] earlier;

    private GoGzip(byte[] input) {
        this.input = input;
        this.earlier = new int[input.length];
        Arrays.fill(earlier, -1);
        Map<Integer, Integer> latest = new HashMap<>();
        ByteBuffer words = ByteBuffer.wrap(input);
        for (int at = 0; at + SHORTEST_MATCH <= input.length; at++) {
            earlier[at] = Objects.requireNonNullElse(
                    latest.put((words.getInt(at) * 0x1e35a7bd) >>> (32 - HASH_BITS), at), -1);
        }
    }

    /** As Terraform does it: the data, a flush, and an empty last block. */
    static byte[] compress(byte[] input) {
        DeflateBlocks blocks = new DeflateBlocks();
        new GoGzip(input).writeTo(blocks);
        blocks.stored(new byte[0], false);
        blocks.stored(new byte[0], true);
        byte[] body = blocks.bytes();
        CRC32 checksum = new CRC32();
        checksum.update(input);
        return ByteBuffer.allocate(body.length + 18)
                .put(HexFormat.of().parseHex("1f8b08000000000000ff"))
                .put(body)
                .putInt(Integer.reverseBytes((int) checksum.getValue()))
                .putInt(Integer.reverseBytes(input.length))
                .array();
    }

    /** A short match gives way to a longer one that starts a byte later. */
    private void writeTo(DeflateBlocks blocks) {
        List<DeflateBlocks.Step> steps = new ArrayList<>();
        int blockStart = 0;
        int at = 0;
        while (at < input.length) {
            DeflateBlocks.Step step = longestAt(at);
            if (step.distance() > 0
                    && step.length() < WORTH_WAITING_BELOW
                    && longestAt(at + 1).length() > step.length()) {
                step = DeflateBlocks.Step.LITERAL;
            }
            steps.add(step);
            at += step.length();
            if (steps.size() == SYMBOLS_PER_BLOCK || at == input.length) {
                blocks.cheapest(Arrays.copyOfRange(input, blockStart, at), steps);
                steps.clear();
                blockStart = at;
            }
        }
    }

    private DeflateBlocks.Step longestAt(int at) {
        DeflateBlocks.Step best = DeflateBlocks.Step.LITERAL;
        int room = Math.min(LONGEST_MATCH, input.length - at);
        int candidate = earlier[at];
        for (int tried = 0; tried < MOST_CANDIDATES && candidate >= Math.max(0, at - WINDOW); tried++) {
            int mismatch = Arrays.mismatch(input, candidate, candidate + room, input, at, at + room);
            int length = mismatch < 0 ? room : mismatch;
            int shortest = at - candidate <= FARTHEST_SHORT_MATCH ? SHORTEST_MATCH : SHORTEST_MATCH + 1;
            if (length >= shortest && length > best.length()) {
                best = new DeflateBlocks.Step(length, at - candidate);
            }
            candidate = best.length() >= GOOD_ENOUGH ? -1 : earlier[candidate];
        }
        return best;
    }
}
