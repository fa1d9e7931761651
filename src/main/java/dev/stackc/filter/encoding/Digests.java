package dev.stackc.filter.encoding;

import dev.stackc.source.Fault;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Locale;

/** Digests by the names of Python's {@code hashlib}. */
public final class Digests {
    private Digests() {}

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
            default ->
                throw Fault.evaluation("the hash \"" + algorithm + "\" is not supported")
                        .note(
                                "use md5, sha1, sha224, sha256, sha384, sha512, sha3_256 and its kin, blake2b or blake2s");
        };
        try {
            return MessageDigest.getInstance(standard).digest(data);
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("this Java lacks " + standard, missing);
        }
    }
}
