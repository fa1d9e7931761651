package dev.stackc.vars;

import dev.stackc.source.Fault;
import dev.stackc.source.Sources;
import dev.stackc.source.rule.SecretUnavailable;
import java.io.Console;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Gets the vault passwords when first needed, and once. */
public final class VaultPasswords implements Supplier<List<String>> {
    private final List<String> ids;
    private final Path workingDirectory;
    private final Sources sources;
    private @Nullable List<String> passwords;

    /** Each id is {@code FILE}, {@code LABEL@FILE} or {@code LABEL@prompt}. */
    public VaultPasswords(List<String> ids, Path workingDirectory, Sources sources) {
        this.ids = ids;
        this.workingDirectory = workingDirectory;
        this.sources = sources;
    }

    @Override
    public synchronized List<String> get() {
        if (passwords == null) {
            passwords = ids.stream().map(this::read).toList();
        }
        return passwords;
    }

    private String read(String id) {
        String source = id.substring(id.indexOf('@') + 1)
                .replaceFirst("^~(?=/)", Matcher.quoteReplacement(System.getProperty("user.home")));
        if (source.equals("prompt")) {
            return ask(id);
        }
        Path path = Sources.resolve(workingDirectory, source);
        String password;
        try {
            password = new String(sources.bytes(path), StandardCharsets.UTF_8).strip();
        } catch (Fault unreadable) {
            throw unavailable("no vault password: " + unreadable.diagnostic().message());
        }
        if (password.isEmpty()) {
            throw unavailable("the vault password file " + source + " is empty");
        }
        if (password.startsWith("#!") && sources.isExecutable(path)) {
            throw unavailable("the vault password file " + source + " is a script, and stackc runs no program")
                    .note("pass its output instead: --vault-password-file <(" + source + ")");
        }
        return password;
    }

    @SuppressWarnings("SystemConsoleNull") // Java 17 does give null where there is no terminal.
    private static String ask(String id) {
        Console console = System.console();
        char[] typed = console == null ? null : console.readPassword("Vault password (%s): ", id);
        if (typed == null || typed.length == 0) {
            throw unavailable("no vault password was typed; prompt needs a terminal");
        }
        return new String(typed);
    }

    private static Fault unavailable(String message) {
        return new Fault(SecretUnavailable.RULE, null, message);
    }
}
