package dev.stackc.vars;

import dev.stackc.crypto.VaultCipher;
import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Fault;
import dev.stackc.source.rule.SecretUnavailable;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Opens the vaults of one run, each once. Safe to share between threads. No fault of it shows a secret. */
public final class Vault {
    private final Supplier<List<String>> passwords;
    private final Map<String, String> opened = new ConcurrentHashMap<>();

    /** The passwords are asked for only when something must be decrypted. As in Ansible, each is tried on every label. */
    public Vault(Supplier<List<String>> passwords) {
        this.passwords = passwords;
    }

    public static boolean isEncrypted(String text) {
        return text.startsWith(VaultCipher.HEADER, ByteOrderMark.end(text));
    }

    public String decrypt(String envelope) {
        return opened.computeIfAbsent(envelope, this::open);
    }

    private String open(String envelope) {
        VaultCipher.Sealed sealed = new VaultCipher.Sealed(envelope);
        List<String> candidates = passwords.get();
        if (candidates.isEmpty()) {
            throw new Fault(
                            SecretUnavailable.RULE,
                            null,
                            "this is encrypted with Ansible Vault, and no password was given")
                    .note("pass --vault-password-file or --vault-id, or set ANSIBLE_VAULT_PASSWORD_FILE");
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(sealed.open(candidates)))
                    .toString();
        } catch (CharacterCodingException binary) {
            throw new Fault(SecretUnavailable.RULE, null, "the decrypted value is not UTF-8 text");
        }
    }
}
