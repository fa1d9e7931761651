package dev.stackc.vars;

import dev.stackc.source.CoreRule;
import dev.stackc.source.Fault;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** Decrypts Ansible Vault 1.1 and 1.2. Safe to share between threads. No fault of it shows a secret. */
public final class Vault {
    private static final String HEADER = "$ANSIBLE_VAULT;";

    private final Supplier<List<String>> passwords;
    private final Map<String, String> opened = new ConcurrentHashMap<>();

    /** The passwords are asked for only when something must be decrypted. As in Ansible, each is tried on every label. */
    public Vault(Supplier<List<String>> passwords) {
        this.passwords = passwords;
    }

    public static boolean isEncrypted(String text) {
        return text.startsWith(HEADER) || text.startsWith("\uFEFF" + HEADER);
    }

    /** The salt, the authentication code and the ciphertext. */
    static List<byte[]> parts(String envelope) {
        List<String> lines = envelope.replace("\uFEFF", "")
                .strip()
                .lines()
                .map(String::strip)
                .toList();
        List<String> header = lines.isEmpty() ? List.of() : List.of(lines.get(0).split(";", -1));
        if (header.size() < 3 || !lines.get(0).startsWith(HEADER)) {
            throw unavailable("the vault is damaged: its first line must be like $ANSIBLE_VAULT;1.1;AES256");
        }
        if (!List.of("1.1", "1.2").contains(header.get(1)) || !header.get(2).equals("AES256")) {
            throw unavailable("only vaults of version 1.1 and 1.2 with AES256 can be read");
        }
        try {
            byte[] body = HexFormat.of().parseHex(String.join("", lines.subList(1, lines.size())));
            List<byte[]> parts = new String(body, StandardCharsets.US_ASCII)
                    .lines()
                    .map(HexFormat.of()::parseHex)
                    .toList();
            if (parts.size() != 3 || parts.get(0).length == 0 || parts.get(2).length % 16 != 0) {
                throw unavailable("the vault is damaged: a part of it is missing");
            }
            return parts;
        } catch (IllegalArgumentException malformed) {
            throw unavailable("the vault is damaged: its body is not whole hexadecimal");
        }
    }

    public String decrypt(String envelope) {
        return opened.computeIfAbsent(envelope, this::open);
    }

    private String open(String envelope) {
        List<byte[]> parts = parts(envelope);
        List<String> candidates = passwords.get();
        if (candidates.isEmpty()) {
            throw unavailable("this is encrypted with Ansible Vault, and no password was given")
                    .note("pass --vault-password-file or --vault-id, or set ANSIBLE_VAULT_PASSWORD_FILE");
        }
        try {
            for (String password : candidates) {
                byte[] keys = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                        .generateSecret(new PBEKeySpec(password.toCharArray(), parts.get(0), 10_000, 80 * 8))
                        .getEncoded();
                Mac mac = Mac.getInstance("HmacSHA256");
                mac.init(new SecretKeySpec(keys, 32, 32, "HmacSHA256"));
                if (MessageDigest.isEqual(mac.doFinal(parts.get(2)), parts.get(1))) {
                    Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
                    cipher.init(
                            Cipher.DECRYPT_MODE,
                            new SecretKeySpec(keys, 0, 32, "AES"),
                            new IvParameterSpec(keys, 64, 16));
                    return unpadded(cipher.doFinal(parts.get(2)));
                }
            }
        } catch (GeneralSecurityException unsupported) {
            throw new IllegalStateException("this Java lacks a cipher that Ansible Vault needs", unsupported);
        }
        throw unavailable("the vault password is wrong, or the encrypted text was changed");
    }

    private static String unpadded(byte[] padded) {
        int padding = padded.length == 0 ? 0 : padded[padded.length - 1];
        if (padding < 1 || padding > 16) {
            throw unavailable("the vault is damaged: its padding is wrong");
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(padded, 0, padded.length - padding))
                    .toString();
        } catch (java.nio.charset.CharacterCodingException binary) {
            throw unavailable("the decrypted value is not UTF-8 text");
        }
    }

    private static Fault unavailable(String message) {
        return new Fault(CoreRule.SECRET_UNAVAILABLE, null, message);
    }
}
