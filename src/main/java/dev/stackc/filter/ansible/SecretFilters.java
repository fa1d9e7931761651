package dev.stackc.filter.ansible;

import dev.stackc.crypto.CryptHash;
import dev.stackc.crypto.Digests;
import dev.stackc.crypto.VaultCipher;
import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.filter.encoding.TextCodec;
import dev.stackc.python.Conversions;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Unsupported;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import dev.stackc.value.rule.ValueNotReproducible;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;

/** Filters that hash passwords, and that make and open vaults with a password of the template's own. */
final class SecretFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "password_hash(hashtype, salt, salt_size, rounds, ident)",
            "vault(secret, salt, vault_id, wrap_object)",
            "unvault(secret, vault_id)");

    /** What deriving a vault's keys counts for. */
    private static final int VAULT_STEPS = 30_000;

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return Str.of(
                switch (call.name()) {
                    case "password_hash" -> passwordHash(call);
                    case "vault" -> seal(call);
                    case "unvault" -> open(call);
                    default -> throw call.unanswered();
                });
    }

    private static String passwordHash(Call call) {
        Parameters given = call.bind();
        CryptHash scheme = CryptHash.named(given.string("hashtype", "sha512"));
        String salt = scheme.newSalt(given.flag("salt_size", false) ? given.integer("salt_size") : 0);
        if (given.flag("salt", false)) {
            String written = given.get("salt").str();
            salt = written.contains(Placeholder.STAND_IN) ? digits(written, salt.length()) : written;
        } else {
            warnOfRandomSalt(call);
        }
        int rounds = 0;
        if (given.flag("rounds", false)) {
            Int spelt = given.get("rounds") instanceof Str digits ? Conversions.parseInt(digits.text(), 10) : null;
            rounds = spelt != null ? spelt.toInt() : given.integer("rounds");
        }
        String variant = given.flag("ident", false) ? given.get("ident").str() : "2b";
        return scheme.hash(
                TextCodec.utf8(call.inputString()),
                salt,
                rounds,
                variant,
                call.host().budget());
    }

    private static String seal(Call call) {
        Parameters given = call.bind();
        if (given.flag("wrap_object", false)) {
            throw Unsupported.fault("wrap_object is not supported")
                    .note("write \"!vault |\" in the template, and indent the vault's text below it");
        }
        String written = given.optionalString("salt");
        byte[] salt = written == null ? new byte[32] : TextCodec.utf8(written);
        if (written == null) {
            new SecureRandom().nextBytes(salt);
            warnOfRandomSalt(call);
        } else if (written.isEmpty()) {
            throw Fault.evaluation("the salt of a vault must not be empty");
        }
        call.host().budget().spend(VAULT_STEPS);
        String label =
                given.get("vault_id", Str.EMPTY) instanceof None ? "" : given.string("vault_id", "filter_default");
        return VaultCipher.seal(TextCodec.utf8(call.inputString()), given.string("secret"), salt, label);
    }

    private static String open(Call call) {
        String password = call.bind().string("secret");
        if (!call.inputString().startsWith(VaultCipher.HEADER)) {
            return call.inputString();
        }
        if (password.contains(Placeholder.STAND_IN)) {
            return Placeholder.STAND_IN + "-" + digits(password + call.inputString(), 12);
        }
        call.host().budget().spend(VAULT_STEPS);
        return TextCodec.decode(
                new VaultCipher.Sealed(call.inputString()).open(List.of(password)), StandardCharsets.UTF_8);
    }

    /** Where a secret is only a stand-in, golden files still need a value that is valid and that changes with it. */
    private static String digits(String standIn, int length) {
        return HexFormat.of()
                .formatHex(Digests.of("sha256", TextCodec.utf8(standIn)))
                .substring(0, length);
    }

    private static void warnOfRandomSalt(Call call) {
        call.host()
                .taint(call.warning(
                                ValueNotReproducible.RULE,
                                call.name() + " has no salt, so each build gives other output")
                        .note("give it one with salt="));
    }
}
