package dev.stackc.crypto;

import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.rule.SecretUnavailable;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** Ansible Vault 1.1 and 1.2: AES-256 in counter mode, under keys from PBKDF2. No fault of it shows a secret. */
public final class VaultCipher {
    public static final String HEADER = "$ANSIBLE_VAULT;";
    private static final int BLOCK = 16;
    private static final int LINE = 80;

    private VaultCipher() {}

    /** What a vault's text holds. */
    public static final class Sealed {
        private final byte[] salt;
        private final byte[] signature;
        private final byte[] ciphertext;

        /** Throws a fault without a place where the text is no whole vault. */
        public Sealed(String envelope) {
            List<String> lines = ByteOrderMark.without(envelope)
                    .strip()
                    .lines()
                    .map(String::strip)
                    .toList();
            List<String> header =
                    lines.isEmpty() ? List.of() : List.of(lines.get(0).split(";", -1));
            if (header.size() < 3 || !lines.get(0).startsWith(HEADER)) {
                throw unavailable("the vault is damaged: its first line must be like $ANSIBLE_VAULT;1.1;AES256");
            }
            if (!List.of("1.1", "1.2").contains(header.get(1)) || !header.get(2).equals("AES256")) {
                throw unavailable("only vaults of version 1.1 and 1.2 with AES256 can be read");
            }
            List<byte[]> parts = parts(String.join("", lines.subList(1, lines.size())));
            if (parts.size() != 3 || parts.get(0).length == 0 || parts.get(2).length % BLOCK != 0) {
                throw unavailable("the vault is damaged: a part of it is missing");
            }
            salt = parts.get(0);
            signature = parts.get(1);
            ciphertext = parts.get(2);
        }

        private static List<byte[]> parts(String body) {
            try {
                return new String(HexFormat.of().parseHex(body), StandardCharsets.US_ASCII)
                        .lines()
                        .map(HexFormat.of()::parseHex)
                        .toList();
            } catch (IllegalArgumentException malformed) {
                throw unavailable("the vault is damaged: its body is not whole hexadecimal");
            }
        }

        /** The plain bytes, by the first password that fits. */
        public byte[] open(List<String> passwords) {
            try {
                for (String password : passwords) {
                    byte[] keys = keys(password, salt);
                    if (MessageDigest.isEqual(sign(keys, ciphertext), signature)) {
                        return unpadded(crypt(keys, ciphertext));
                    }
                }
            } catch (GeneralSecurityException unsupported) {
                throw lacking(unsupported);
            }
            throw unavailable("the vault password is wrong, or the encrypted text was changed");
        }
    }

    /** A vault's text. It is of version 1.2, and names the label, unless that is empty or {@code default}. */
    public static String seal(byte[] plain, String password, byte[] salt, String label) {
        int padding = BLOCK - plain.length % BLOCK;
        Limit.STRING.check(4L * (plain.length + salt.length));
        byte[] padded = Arrays.copyOf(plain, plain.length + padding);
        Arrays.fill(padded, plain.length, padded.length, (byte) padding);
        HexFormat hex = HexFormat.of();
        String body;
        try {
            byte[] keys = keys(password, salt);
            byte[] ciphertext = crypt(keys, padded);
            String parts = hex.formatHex(salt) + "\n" + hex.formatHex(sign(keys, ciphertext)) + "\n"
                    + hex.formatHex(ciphertext);
            body = hex.formatHex(parts.getBytes(StandardCharsets.US_ASCII));
        } catch (GeneralSecurityException unsupported) {
            throw lacking(unsupported);
        }
        StringBuilder text = new StringBuilder(HEADER)
                .append(label.isEmpty() || label.equals("default") ? "1.1;AES256" : "1.2;AES256;" + label);
        for (int i = 0; i < body.length(); i += LINE) {
            text.append('\n').append(body, i, Math.min(body.length(), i + LINE));
        }
        return text.append('\n').toString();
    }

    /** The cipher's key, the signature's key and the counter's start, one after the other. */
    private static byte[] keys(String password, byte[] salt) throws GeneralSecurityException {
        return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                .generateSecret(new PBEKeySpec(password.toCharArray(), salt, 10_000, 80 * 8))
                .getEncoded();
    }

    private static byte[] sign(byte[] keys, byte[] ciphertext) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(keys, 32, 32, "HmacSHA256"));
        return mac.doFinal(ciphertext);
    }

    /** Counter mode is its own inverse. */
    private static byte[] crypt(byte[] keys, byte[] data) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
        cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(keys, 0, 32, "AES"), new IvParameterSpec(keys, 64, BLOCK));
        return cipher.doFinal(data);
    }

    private static byte[] unpadded(byte[] padded) {
        int padding = padded.length == 0 ? 0 : padded[padded.length - 1];
        if (padding < 1 || padding > BLOCK) {
            throw unavailable("the vault is damaged: its padding is wrong");
        }
        return Arrays.copyOf(padded, padded.length - padding);
    }

    private static IllegalStateException lacking(GeneralSecurityException cause) {
        return new IllegalStateException("this Java lacks a cipher that Ansible Vault needs", cause);
    }

    private static Fault unavailable(String message) {
        return new Fault(SecretUnavailable.RULE, null, message);
    }
}
