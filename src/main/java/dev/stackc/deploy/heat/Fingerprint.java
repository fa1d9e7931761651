package dev.stackc.deploy.heat;

import dev.stackc.deploy.Marks;
import dev.stackc.document.JsonWriter;
import dev.stackc.value.Value;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Base64;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.jspecify.annotations.Nullable;

/** A salted, slow hash of a parameter that Heat will not give back. Kept in a tag, it shows when the value changes. */
final class Fingerprint {
    private static final int ROUNDS = 210_000;
    private static final int SALT_LENGTH = 12;
    private static final int HASH_BITS = 96;
    private static final int NAME_LENGTH = 36;

    private Fingerprint() {}

    static String tag(String parameter) {
        return Marks.PREFIX + "hidden-" + Marks.fit(parameter, NAME_LENGTH);
    }

    /** It equals the earlier fingerprint, whose salt it takes, exactly where the value is the same. */
    static String of(Value value, @Nullable String earlier) {
        String salt = earlier != null && earlier.length() > SALT_LENGTH ? earlier.substring(0, SALT_LENGTH) : newSalt();
        PBEKeySpec key = new PBEKeySpec(
                JsonWriter.compact(value).toCharArray(), salt.getBytes(StandardCharsets.UTF_8), ROUNDS, HASH_BITS);
        try {
            byte[] hash = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512")
                    .generateSecret(key)
                    .getEncoded();
            return salt + Base64.getUrlEncoder().encodeToString(hash);
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static String newSalt() {
        byte[] salt = new byte[SALT_LENGTH / 4 * 3];
        new SecureRandom().nextBytes(salt);
        return Base64.getUrlEncoder().encodeToString(salt);
    }
}
