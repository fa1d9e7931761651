package dev.stackc.crypto;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import at.favre.lib.crypto.bcrypt.Radix64Encoder;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import org.apache.commons.codec.digest.Md5Crypt;
import org.apache.commons.codec.digest.Sha2Crypt;

/** The schemes of {@code password_hash}, with passlib's bounds and Ansible's default rounds. */
public enum CryptHash {
    MD5(8, 0),
    SHA256(16, 535_000),
    SHA512(16, 656_000),
    BLOWFISH(22, 12);

    private static final String SALT_CHARACTERS = "./ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    private static final int LONGEST_PASSWORD = 4096;

    private final int saltLength;
    private final int usualRounds;

    CryptHash(int saltLength, int usualRounds) {
        this.saltLength = saltLength;
        this.usualRounds = usualRounds;
    }

    public static CryptHash named(String name) {
        return switch (name) {
            case "md5", "md5_crypt" -> MD5;
            case "sha256", "sha256_crypt" -> SHA256;
            case "sha512", "sha512_crypt" -> SHA512;
            case "blowfish", "bcrypt" -> BLOWFISH;
            default ->
                throw Fault.evaluation("password_hash knows md5, sha256, sha512 and blowfish, not \"" + name + "\"");
        };
    }

    /** A random salt; a length of 0 gives the longest. */
    public String newSalt(int length) {
        if (length < 0 || length > saltLength) {
            throw Fault.evaluation("salt_size must be at most " + saltLength + " here");
        }
        StringBuilder salt = new StringBuilder();
        new SecureRandom()
                .ints(length == 0 ? saltLength : length, 0, 64)
                .forEach(index -> salt.append(SALT_CHARACTERS.charAt(index)));
        return salt.toString();
    }

    /**
     * The hash, in the form of {@code /etc/shadow}.
     *
     * @param rounds 0 for the usual number
     * @param variant bcrypt's {@code 2a}, {@code 2b} or {@code 2y}
     */
    public String hash(byte[] password, String salt, int rounds, String variant, Budget budget) {
        boolean fits = this == BLOWFISH ? salt.length() == saltLength : salt.length() <= saltLength;
        if (!fits || !salt.chars().allMatch(c -> SALT_CHARACTERS.indexOf(c) >= 0)) {
            throw Fault.evaluation("the salt must have " + (this == BLOWFISH ? "exactly " : "at most ") + saltLength
                    + " characters, of a-z, A-Z, 0-9, . and /");
        }
        if (password.length > LONGEST_PASSWORD || new String(password, StandardCharsets.ISO_8859_1).indexOf(0) >= 0) {
            throw Fault.evaluation("a password must have at most " + LONGEST_PASSWORD + " bytes, and no zero byte");
        }
        int count = rounds == 0 ? usualRounds : rounds;
        if (this == BLOWFISH) {
            requireRounds(count, 4, 31);
            budget.spend(100L << count);
            return bcrypt(password, salt, count, variant);
        }
        if (this == MD5) {
            requireRounds(count, 0, 0);
            budget.spend(1000);
            return Md5Crypt.md5Crypt(password, "$1$" + salt);
        }
        requireRounds(count, 1000, 999_999_999);
        budget.spend(count * (1L + password.length / 64) / 2);
        String setting = (count == 5000 ? "" : "rounds=" + count + "$") + salt;
        return this == SHA256
                ? Sha2Crypt.sha256Crypt(password, "$5$" + setting)
                : Sha2Crypt.sha512Crypt(password, "$6$" + setting);
    }

    private static void requireRounds(int rounds, int least, int most) {
        if (rounds < least || rounds > most) {
            throw Fault.evaluation(
                    most == 0 ? "this hash takes no rounds" : "rounds must be from " + least + " to " + most + " here");
        }
    }

    private static String bcrypt(byte[] password, String salt, int cost, String variant) {
        BCrypt.Version version = switch (variant) {
            case "2a" -> BCrypt.Version.VERSION_2A;
            case "2b" -> BCrypt.Version.VERSION_2B;
            case "2y" -> BCrypt.Version.VERSION_2Y;
            default -> throw Fault.evaluation("the ident of a blowfish hash must be 2a, 2b or 2y");
        };
        byte[] rawSalt = new Radix64Encoder.Default().decode(salt.getBytes(StandardCharsets.US_ASCII));
        return new String(
                BCrypt.with(version, LongPasswordStrategies.truncate(version)).hash(cost, rawSalt, password),
                StandardCharsets.US_ASCII);
    }
}
