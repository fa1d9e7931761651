package dev.stackc.compiler;

import dev.stackc.document.JsonWriter;
import dev.stackc.source.Diagnostic;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Printing;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.BitSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The secrets of one run, and the last step before text is shown. It is for text that others wrote, such as a cloud's
 * messages, in which a secret can be known only by its look; a compilation's diagnostics are safe without it. It only
 * grows, and is safe to share between threads.
 */
public final class Redactor {
    public static final String MASK = "***";

    /** A shorter secret is masked only as a whole word, or it would blot out ordinary text. */
    private static final int DISTINCTIVE = 6;

    private final Set<String> texts = ConcurrentHashMap.newKeySet();

    /** Adds a secret in the forms in which a message may quote it: whole, escaped, encoded, or line by line. */
    public void addSecret(String secret) {
        addWhole(secret);
        String python = Printing.quote(secret.strip());
        String json = JsonWriter.compact(Str.of(secret.strip()));
        addWhole(python.substring(1, python.length() - 1));
        addWhole(json.substring(1, json.length() - 1));
        if (secret.strip().length() >= DISTINCTIVE) {
            addWhole(Base64.getEncoder().encodeToString(secret.getBytes(StandardCharsets.UTF_8)));
            addWhole(URLEncoder.encode(secret.strip(), StandardCharsets.UTF_8));
        }
        secret.lines()
                .filter(line -> line.strip().length() >= 2 * DISTINCTIVE && !line.startsWith("-----"))
                .forEach(this::addWhole);
    }

    /** Adds every string and number in a value. */
    public void addSecrets(Value value) {
        if (value instanceof Dict dict) {
            dict.entries().forEach(entry -> addSecrets(entry.getValue()));
        } else if (value instanceof Sequence) {
            value.iterate().forEach(this::addSecrets);
        } else if (!(value instanceof Bool || value instanceof None)) {
            addSecret(value.str());
        }
    }

    /** Adds a text that a secret went into. */
    public void addWhole(String text) {
        if (!text.isBlank()) {
            texts.add(text.strip());
        }
    }

    /** Secrets that overlap or touch become one mask, so that no end of either is left. */
    public String apply(String text) {
        if (texts.isEmpty()) {
            return text;
        }
        BitSet hidden = hidden(text);
        StringBuilder safe = new StringBuilder();
        int done = 0;
        for (int at = hidden.nextSetBit(0); at >= 0; at = hidden.nextSetBit(done)) {
            safe.append(text, done, at).append(MASK);
            done = hidden.nextClearBit(at);
        }
        return safe.append(text, done, text.length()).toString();
    }

    private BitSet hidden(String text) {
        BitSet hidden = new BitSet();
        for (String secret : texts) {
            for (int at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.length())) {
                int end = at + secret.length();
                if (secret.length() >= DISTINCTIVE
                        || !(continuesWord(text, at - 1, -1) || continuesWord(text, end, 1))) {
                    hidden.set(at, end);
                }
            }
        }
        return hidden;
    }

    /** A dot is part of a word between two of its characters, as in an address or a version. */
    private static boolean continuesWord(String text, int at, int direction) {
        return isWordCharacter(text, at)
                || text.startsWith("-", at)
                || (text.startsWith(".", at) && isWordCharacter(text, at + direction));
    }

    private static boolean isWordCharacter(String text, int at) {
        return at >= 0 && at < text.length() && (Character.isLetterOrDigit(text.charAt(at)) || text.charAt(at) == '_');
    }

    /** Whether any key or leaf of a value holds a secret. */
    public boolean finds(Value value) {
        if (value instanceof Dict dict) {
            return dict.entries().stream().anyMatch(entry -> finds(entry.getKey()) || finds(entry.getValue()));
        }
        return value instanceof Sequence
                ? value.iterate().stream().anyMatch(this::finds)
                : !hidden(value.str()).isEmpty();
    }

    public Diagnostic apply(Diagnostic diagnostic) {
        return texts.isEmpty()
                ? diagnostic
                : diagnostic
                        .withMessage(apply(diagnostic.message()))
                        .withNotes(diagnostic.notes().stream().map(this::apply).toList());
    }
}
