package dev.stackc.playbook.scope;

import dev.stackc.document.MapNode;
import dev.stackc.filter.ansible.MersenneTwister;
import dev.stackc.playbook.rule.PlaybookUnsupported;
import dev.stackc.playbook.state.RunState;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.template.RenderContext;
import dev.stackc.value.Int;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import dev.stackc.vars.ArgumentLine;
import dev.stackc.vars.Secrets;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** {@code lookup('password')}: a secret that is kept in a file, and made the first time that it is really needed. */
record PasswordLookup(RunState run, RenderContext context) {
    private static final String LOWER = "abcdefghijklmnopqrstuvwxyz";
    private static final List<String> OPTIONS = List.of("length", "chars", "encrypt", "ident", "seed");

    Value password(String term, Map<String, Value> named) {
        String[] parts = term.split(" +(?=\\w+=)", 2);
        Map<String, Value> options = new HashMap<>(named);
        ArgumentLine inline = parts.length < 2
                ? null
                : ArgumentLine.parse(SourceFile.of("lookup", parts[1]).firstLine());
        for (MapNode.Entry entry : inline == null ? List.<MapNode.Entry>of() : inline.pairs()) {
            if (!OPTIONS.contains(entry.name())) {
                throw Fault.evaluation("the password lookup has no option \"" + entry.name() + "\"");
            }
            options.put(entry.name(), entry.value().toValue());
        }
        if (options.containsKey("encrypt")) {
            throw PlaybookUnsupported.RULE
                    .fault("stackc does not implement \"encrypt\" in the password lookup")
                    .note("apply the password_hash filter to its result");
        }
        Secrets secrets = run.controller().secrets();
        if (parts[0].equals("/dev/null")) {
            // With a seed it is no more secret than the seed is, and the same on every run.
            return Str.of(options.containsKey("seed") ? made(options) : secrets.named(term, () -> made(options)));
        }

        Path path = context.sandbox()
                .require(Sources.resolve(run.playbookFolder(), parts[0]).normalize());
        return Str.of(secrets.named(context.sandbox().sources().nameOf(path), () -> {
            String kept = context.sandbox().exists(path)
                    ? new String(context.sandbox().bytes(path), StandardCharsets.UTF_8)
                    : run.controller()
                            .keepPassword(context.sandbox().under(null).require(path), made(options) + "\n");
            String text = kept.stripTrailing();
            return text.contains(" salt=") ? text.substring(0, text.lastIndexOf(" salt=")) : text;
        }));
    }

    private static String made(Map<String, Value> options) {
        String length = options.getOrDefault("length", Int.of(20)).str();
        int[] alphabet = alphabet(options.getOrDefault("chars", Str.of("ascii_letters,digits,.,,:-_")))
                .codePoints()
                .toArray();
        if (!length.matches("\\d{1,5}") || alphabet.length == 0) {
            throw Fault.evaluation("the password lookup needs a whole number as its length, and some characters");
        }
        Value seed = options.get("seed");
        BigInteger number = seed == null ? null : MersenneTwister.seedOf(seed);
        MersenneTwister seeded = number == null ? null : new MersenneTwister(number);
        SecureRandom random = new SecureRandom();
        StringBuilder password = new StringBuilder();
        for (int i = Integer.parseInt(length); i > 0; i--) {
            password.appendCodePoint(alphabet[
                    seeded != null
                            ? seeded.below(BigInteger.valueOf(alphabet.length)).intValue()
                            : random.nextInt(alphabet.length)]);
        }
        return password.toString();
    }

    private static String alphabet(Value chars) {
        List<String> sets = new ArrayList<>();
        if (chars.equals(Str.of("ascii_letters,digits,.,,:-_"))) {
            sets.addAll(List.of("ascii_letters", "digits", ".,:-_"));
        } else if (chars instanceof Str text) {
            sets.addAll(text.text().contains(",,") ? List.of(",") : List.of());
            sets.addAll(List.of(text.text().split(",", -1)));
        } else {
            chars.iterate().forEach(each -> sets.add(each.str()));
        }
        StringBuilder alphabet = new StringBuilder();
        for (String set : sets) {
            alphabet.append(
                    switch (set) {
                        case "ascii_letters" -> LOWER + LOWER.toUpperCase(Locale.ROOT);
                        case "ascii_lowercase" -> LOWER;
                        case "ascii_uppercase" -> LOWER.toUpperCase(Locale.ROOT);
                        case "digits" -> "0123456789";
                        case "hexdigits" -> "0123456789abcdefABCDEF";
                        case "octdigits" -> "01234567";
                        case "punctuation" -> "!#$%&()*+,-./:;<=>?@[\\]^_`{|}~";
                        default -> set.replaceAll("['\"]", "");
                    });
        }
        return alphabet.toString();
    }
}
