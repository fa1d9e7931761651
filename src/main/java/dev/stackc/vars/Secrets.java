package dev.stackc.vars;

import dev.stackc.crypto.Digests;
import dev.stackc.crypto.VaultCipher;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.OutsideConfinement;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Sources;
import dev.stackc.source.rule.SecretUnavailable;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives the secrets of one compilation, real or as stand-ins, and notes that they were read. Not shared. */
public final class Secrets {
    private final boolean real;
    private final Vault vault;
    private final Sandbox sandbox;
    private final Set<String> given = new LinkedHashSet<>();
    private final IdentityHashMap<Node, String> seeds = new IdentityHashMap<>();
    private final Map<String, Diagnostic> ownFaults = new HashMap<>();
    private int reads;

    /** The sandbox bounds the {@code secrets:} sources; it is open unless the project is untrusted. */
    public Secrets(boolean real, Vault vault, Sandbox sandbox) {
        this.real = real;
        this.vault = vault;
        this.sandbox = sandbox;
    }

    /** Grows with every read, so a caller can tell whether a piece of work read a secret. */
    public int reads() {
        return reads;
    }

    /** Counts a read of something that was made from a secret. */
    public void markRead() {
        reads++;
    }

    /** The texts that were handed out: real ones in a real render, and stand-ins otherwise. */
    public Set<String> given() {
        return Collections.unmodifiableSet(given);
    }

    /** The fault with this message, if it says why a secret could not be had; nothing in such a fault is a secret. */
    public @Nullable Diagnostic ownFault(String message) {
        return ownFaults.get(message);
    }

    private Fault own(Fault fault) {
        ownFaults.put(fault.diagnostic().message(), fault.diagnostic());
        return fault;
    }

    boolean isReal() {
        return real;
    }

    /** An inline {@code !vault} value, or the text of an encrypted file that a template reads. */
    public String decrypt(String envelope) {
        if (real) {
            try {
                return give(vault.decrypt(envelope));
            } catch (Fault fault) {
                throw own(fault);
            }
        }
        // A damaged vault is found without the password.
        VaultCipher.Sealed unused = new VaultCipher.Sealed(envelope);
        return give(standIn(envelope.replaceAll("\\s", "")));
    }

    /** A template or file as Ansible reads it. The positions of a vault's text map to its header, so no excerpt shows it. */
    public SourceFile decrypted(SourceFile file) {
        if (!Vault.isEncrypted(file.text())) {
            return file;
        }
        try {
            String plain = decrypt(file.text());
            return SourceFile.derived(file.name(), plain, SourceMap.whole(plain.length(), file.firstLine()));
        } catch (Fault fault) {
            throw fault.orAt(file.firstLine());
        }
    }

    /** A secret that a play keeps or makes, such as a password. Its stand-in depends on the name alone. */
    public String named(String name, Supplier<String> secret) {
        return give(real ? secret.get() : standIn(name));
    }

    /** A value of a wholly encrypted file. Booleans and nulls stay, since they steer templates and tell next to nothing. */
    Value ofEncryptedFile(ScalarNode node, List<? extends Tier> tiers) {
        Value value = node.toValue();
        if (value instanceof Bool || value instanceof None) {
            return value;
        }
        if (real) {
            give(node.text());
            return value;
        }
        if (!seeds.containsKey(node)) {
            for (Tier tier : tiers) {
                while (tier instanceof MergingTier merging) {
                    tier = merging.tier();
                }
                if (tier instanceof Layer layer && layer.reading() == Layer.Reading.SECRET) {
                    seed(
                            layer.variables(),
                            digest(layer.variables().span().origin().file().text()));
                }
            }
        }
        String seed = Objects.requireNonNull(seeds.get(node));
        reads++;
        return value instanceof Numeric
                ? Int.of(1 + Integer.parseInt(digest(seed).substring(0, 3), 16))
                : Str.of(give(standIn(seed)));
    }

    /** Tells values apart by their way from the root, since an offset would give away the lengths of earlier secrets. */
    private void seed(Node node, String way) {
        if (seeds.putIfAbsent(node, way) != null) {
            return;
        }
        int index = 0;
        for (Node item : node.items()) {
            seed(item, way + " " + index++);
        }
        for (MapNode.Entry entry : node.entries()) {
            seed(entry.value(), way + " " + index++);
        }
    }

    /** The value of a {@code secrets:} entry, whose parts {@code resolve} renders. */
    String of(SecretSource source, Function<Node, String> resolve) {
        String name = source.name().text();
        if (!real) {
            String version = source.version() == null ? "" : resolve.apply(source.version());
            if (source.sample() == null) {
                return give(standIn(name + " " + version));
            }
            String sample = resolve.apply(source.sample());
            String body = sample.stripTrailing();
            return give(
                    source.version() == null
                            ? sample
                            : body + "-" + digest(name + " " + version) + sample.substring(body.length()));
        }
        Node where = Objects.requireNonNull(source.file() != null ? source.file() : source.env());
        String location = resolve.apply(where);
        try {
            return give(source.file() != null ? fromFile(location) : fromEnvironment(location));
        } catch (Fault fault) {
            // After any secret was read, a templated location may have been made from it.
            boolean marked = reads > 0 && !location.equals(where.string());
            String cause = marked
                    ? (source.file() != null
                                    ? "cannot read the file that "
                                    : "cannot read the environment variable that ")
                            + where.toValue().repr() + " names"
                    : fault.diagnostic().message();
            throw own(
                    new Fault(SecretUnavailable.RULE, where.span(), "cannot get the secret \"" + name + "\": " + cause)
                            .note(
                                    fault.diagnostic().is(OutsideConfinement.RULE)
                                            ? "with --untrusted, only --allow-path and --allow-env open a secret's source"
                                            : null));
        }
    }

    private String fromFile(String location) {
        String text = sandbox.read(Sources.resolve(sandbox.sources().root(), location))
                .text();
        return Vault.isEncrypted(text) ? vault.decrypt(text) : text;
    }

    private String fromEnvironment(String variable) {
        String value = sandbox.environmentVariable(variable);
        if (value == null || value.isEmpty()) {
            throw Fault.evaluation(
                    "the environment variable " + variable + (value == null ? " is not set" : " is empty"));
        }
        return value;
    }

    private String give(String text) {
        reads++;
        given.add(text);
        return text;
    }

    private static String standIn(String seed) {
        return Placeholder.STAND_IN + "-" + digest(seed);
    }

    private static String digest(String seed) {
        return HexFormat.of().formatHex(Digests.of("sha256", seed.getBytes(StandardCharsets.UTF_8)), 0, 6);
    }
}
