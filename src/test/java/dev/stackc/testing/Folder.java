package dev.stackc.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Writes and reads the files of a test's project. */
public record Folder(Path root) {
    /** Writes a file, and its folders. */
    public Folder with(String path, String text) {
        try {
            Files.createDirectories(root.resolve(path).getParent());
            Files.writeString(root.resolve(path), text);
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public String read(String path) {
        try {
            return Files.readString(root.resolve(path));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public boolean has(String path) {
        return Files.exists(root.resolve(path));
    }

    public Run run(String... arguments) {
        return Run.in(root, arguments);
    }

    /** Runs with {@code --format json}, and gives the diagnostics as {@link Run#diagnostics} does. */
    public List<String> diagnostics(String... arguments) {
        return run(Stream.concat(Stream.of(arguments), Stream.of("--format", "json"))
                        .toArray(String[]::new))
                .diagnostics();
    }
}
