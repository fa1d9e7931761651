package dev.stackc.deploy.session;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Options;
import java.nio.file.Path;
import java.util.Map;

/**
 * A project, and the surroundings in which its credentials are looked for.
 *
 * @param options those that the compiler was opened with
 */
public record Workspace(Compiler compiler, Options options, Map<String, String> environment, Path directory) {
    @Override
    public String toString() {
        return compiler.root().toString();
    }
}
