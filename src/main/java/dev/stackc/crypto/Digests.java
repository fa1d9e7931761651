package dev.stackc.crypto;

import dev.stackc.source.Fault;
import dev.stackc.source.Unsupported;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.UUID;

/** Digests by the names of Python's {@code hashlib}. */
public final class Digests {
    private Digests() {}

    /** RFC 4122's version 5, in a namespace given as 32 hexadecimal digits. */
    public static String nameBasedUuid(String namespace, byte[] name) {
        ByteBuffer named = ByteBuffer.allocate(16 + name.length)
                .put(HexFormat.of().parseHex(namespace))
                .put(name);
        ByteBuffer hash = ByteBuffer.wrap(of("sha1", named.array()));
        return new UUID((hash.getLong() & ~0xf000L) | 0x5000, (hash.getLong() & (-1L >>> 2)) | Long.MIN_VALUE)
                .toString();
    }

    public static byte[] of(String algorithm, byte[] data) {
        String name = algorithm.toLowerCase(Locale.ROOT).replace('-', '_').replaceFirst("^sha_", "sha");
        if (name.equals("blake2b") || name.equals("blake2s")) {
            return Blake2.digest(data, name.equals("blake2b"));
        }
        String standard = switch (name) {
            case "md5" -> "MD5";
            case "sha1", "sha224", "sha256", "sha384", "sha512", "sha512_224", "sha512_256" ->
                "SHA-" + name.substring(3).replace('_', '/');
            case "sha3_224", "sha3_256", "sha3_384", "sha3_512" -> "SHA3-" + name.substring(5);
            default -> throw missing(algorithm, name);
        };
        try {
            return MessageDigest.getInstance(standard).digest(data);
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("this Java lacks " + standard, missing);
        }
    }

    private static Fault missing(String algorithm, String name) {
        String message = "the hash \"" + algorithm + "\" is not supported";
        boolean inPython = List.of("md5_sha1", "ripemd160", "sm3").contains(name);
        return (inPython ? Unsupported.fault(message) : Fault.evaluation(message))
                .note("use md5, sha1, sha224, sha256, sha384, sha512, sha3_256 and its kin, blake2b or blake2s");
    }
}
