package dev.stackc.deploy.session;

import dev.stackc.document.JsonWriter;
import dev.stackc.source.Diagnostic;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Printing;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The texts that must not be shown, since clouds quote values in their messages and outputs. It only grows. */
final class Redaction {
    static final String MASK = "***";

    /** A shorter secret is masked only as a whole word, or it would blot out ordinary text. */
    private static final int DISTINCTIVE = 6;

    private final Set<String> texts =
            new TreeSet<>(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    /** Adds a secret in the forms in which a message may quote it: whole, escaped, or line by line. */
    void addSecret(String secret) {
        addWhole(secret);
        String python = Printing.quote(secret.strip());
        String json = JsonWriter.compact(Str.of(secret.strip()));
        addWhole(python.substring(1, python.length() - 1));
        addWhole(json.substring(1, json.length() - 1));
        secret.lines()
                .filter(line -> line.strip().length() >= 2 * DISTINCTIVE && !line.startsWith("-----"))
                .forEach(this::addWhole);
    }

    void addSecrets(Value value) {
        Leaves.visit(value, (path, leaf) -> {
            if (!(leaf instanceof Bool || leaf instanceof None)) {
                addSecret(leaf.str());
            }
        });
    }

    /** Adds a text that a secret went into. */
    void addWhole(String text) {
        if (!text.isBlank()) {
            texts.add(text.strip());
        }
    }

    String apply(String text) {
        String safe = text;
        for (String secret : texts) {
            if (secret.length() >= DISTINCTIVE) {
                safe = safe.replace(secret, MASK);
            } else if (safe.contains(secret)) {
                safe = safe.replaceAll("(?<![\\w-])(?<!\\w\\.)" + Pattern.quote(secret) + "(?![\\w-]|\\.\\w)", MASK);
            }
        }
        return safe;
    }

    boolean finds(Value value) {
        if (value instanceof Dict dict) {
            return dict.entries().stream().anyMatch(entry -> finds(entry.getKey()) || finds(entry.getValue()));
        }
        return value instanceof Sequence
                ? value.iterate().stream().anyMatch(this::finds)
                : !apply(value.str()).equals(value.str());
    }

    Diagnostic apply(Diagnostic diagnostic) {
        return diagnostic
                .withMessage(apply(diagnostic.message()))
                .withNotes(diagnostic.notes().stream().map(this::apply).toList());
    }
}
