package dev.stackc.template.terraform.function;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import dev.stackc.crypto.Digests;
import dev.stackc.template.terraform.data.Hcl;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.UUID;

/** Hashes and identifiers. */
final class HashFunctions {
    static final String NAMES = " base64sha256 base64sha512 bcrypt md5 sha1 sha256 sha512 uuid uuidv5 ";

    private HashFunctions() {}

    static Hcl call(Args args) {
        return switch (args.name()) {
            case "bcrypt" -> args.unrepeatable(bcrypt(args.between(1, 2)));
            case "uuid" -> args.exactly(0).unrepeatable(UUID.randomUUID().toString());
            case "uuidv5" -> Hcl.of(nameBased(args.exactly(2)));
            default -> hash(args.name(), args.soleText().getBytes(StandardCharsets.UTF_8));
        };
    }

    /** By the name of a function, such as {@code md5} or {@code base64sha256}. */
    static Hcl hash(String function, byte[] bytes) {
        byte[] digest = Digests.of(function.replace("base64", ""), bytes);
        return Hcl.of(
                function.startsWith("base64")
                        ? Base64.getEncoder().encodeToString(digest)
                        : HexFormat.of().formatHex(digest));
    }

    private static String bcrypt(Args args) {
        long cost = args.size() == 2 && args.integer(1) >= 4 ? args.integer(1) : 10;
        byte[] password = args.text(0).getBytes(StandardCharsets.UTF_8);
        if (cost > 31 || password.length > 72) {
            throw args.fail("takes at most 72 bytes, and a cost of at most 31");
        }
        args.spend(500L << cost);
        BCrypt.Version version = BCrypt.Version.VERSION_2A;
        return new String(
                BCrypt.with(version, LongPasswordStrategies.none()).hash((int) cost, password), StandardCharsets.UTF_8);
    }

    /** RFC 4122, section 4.3 and appendix C. */
    private static String nameBased(Args args) {
        Integer known = Map.of("dns", 0, "url", 1, "oid", 2, "x500", 4).get(args.text(0));
        String namespace = known != null
                ? "6ba7b81" + known + "9dad11d180b400c04fd430c8"
                : args.text(0).replaceFirst("^urn:uuid:", "").replaceAll("[-{}]", "");
        if (!namespace.matches("\\p{XDigit}{32}")) {
            throw args.wrong(0, "must be dns, url, oid, x500 or a UUID");
        }
        return Digests.nameBasedUuid(namespace, args.text(1).getBytes(StandardCharsets.UTF_8));
    }
}
