package dev.stackc.deploy;

import dev.stackc.deploy.network.CaFile;
import dev.stackc.source.Sources;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a run looks for credentials.
 *
 * @param askForCode puts a question to the user, and gives null where nobody can answer
 */
public record UserSetup(
        Map<String, String> environment, Path directory, Function<String, @Nullable String> askForCode) {
    /** The first of these variables that is set to anything. */
    public @Nullable String variable(String... names) {
        return Stream.of(names)
                .map(environment::get)
                .filter(value -> value != null && !value.isBlank())
                .findFirst()
                .orElse(null);
    }

    /** The file that a setting names, in which {@code ~/} is the user's home. */
    public CaFile caFile(String written) {
        String home = Matcher.quoteReplacement(environment.getOrDefault("HOME", "~"));
        return new CaFile(Sources.resolve(directory, written.replaceFirst("^~(?=/)", home)));
    }

    /** The environment holds passwords. */
    @Override
    public String toString() {
        return directory.toString();
    }
}
