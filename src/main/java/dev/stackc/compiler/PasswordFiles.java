package dev.stackc.compiler;

import dev.stackc.source.Sources;
import dev.stackc.source.rule.SecretUnavailable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Writes the file of a {@code password} lookup: the one thing that running a playbook leaves outside its outputs. */
final class PasswordFiles {
    private PasswordFiles() {}

    /** What the file holds afterwards, which is another target's text where that came first. */
    static synchronized String keep(Path file, String text) {
        try {
            Files.createDirectories(file.resolveSibling(""));
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                // A temporary file is private from its first moment.
                Path staged = Files.createTempFile(file.resolveSibling(""), ".stackc", "");
                Files.move(Files.writeString(staged, text), file);
            }
            return Files.readString(file);
        } catch (IOException failure) {
            throw SecretUnavailable.RULE.fault(
                    "cannot keep a new password in " + file + ": " + Sources.reason(failure));
        }
    }
}
