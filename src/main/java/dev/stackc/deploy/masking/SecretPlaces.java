package dev.stackc.deploy.masking;

import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Marks;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collection;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The paths at which a stack holds secrets, as a Bloom filter that fits in a tag. A later plan needs it to mask a live
 * secret that the project no longer has. It says nothing about values, and errs only towards masking more.
 */
public final class SecretPlaces {
    private static final int BYTES = 45;
    private static final int PROBES = 5;

    private final BitSet bits;

    private SecretPlaces(BitSet bits) {
        this.bits = bits;
    }

    public static SecretPlaces of(Collection<String> paths) {
        BitSet bits = new BitSet();
        paths.forEach(path -> probes(path).forEach(bits::set));
        return new SecretPlaces(bits);
    }

    static SecretPlaces in(LiveStack stack) {
        BitSet bits = read(stack.tags().getOrDefault(Marks.SECRETS, ""));
        if (stack.isRolledBack()) {
            bits.or(read(stack.tags().getOrDefault(Marks.EARLIER_SECRETS, "")));
        }
        return new SecretPlaces(bits);
    }

    /** A tag that cannot be read counts as secrets everywhere. */
    private static BitSet read(String tag) {
        BitSet bits = new BitSet();
        if (tag.matches("[A-Za-z0-9_-]{" + BYTES / 3 * 4 + "}")) {
            bits.or(BitSet.valueOf(Base64.getUrlDecoder().decode(tag)));
        } else if (!tag.isEmpty()) {
            bits.set(0, BYTES * Byte.SIZE);
        }
        return bits;
    }

    boolean isEmpty() {
        return bits.isEmpty();
    }

    boolean contains(String path) {
        return !isEmpty() && probes(path).allMatch(bits::get);
    }

    public String tag() {
        return Base64.getUrlEncoder().encodeToString(Arrays.copyOf(bits.toByteArray(), BYTES));
    }

    private static IntStream probes(String path) {
        ByteBuffer hash = ByteBuffer.wrap(DigestUtils.sha256(path));
        return IntStream.range(0, PROBES).map(i -> Math.floorMod(hash.getInt(i * Integer.BYTES), BYTES * Byte.SIZE));
    }
}
