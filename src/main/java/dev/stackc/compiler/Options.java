package dev.stackc.compiler;

import dev.stackc.document.ScalarNode;
import dev.stackc.source.Cancellation;
import dev.stackc.source.Disk;
import dev.stackc.source.FileStore;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Stable;
import dev.stackc.stack.CloudTraits;
import dev.stackc.template.EngineName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What holds for a whole run. Immutable: each method gives a changed copy. */
@Stable
public final class Options {
    Path workingDirectory = Path.of("").toAbsolutePath();
    Map<String, String> environment = System.getenv();
    List<String> extraVars = List.of();
    List<String> vaultIds = List.of();
    List<String> allowedEnv = List.of();
    List<String> allowedPaths = List.of();
    List<String> knownTypes = List.of();
    List<String> policies = List.of();

    @Nullable
    EngineName engine;

    @Nullable
    String heatRelease;

    boolean untrusted;
    FileStore files = new Disk();
    Cancellation cancellation = Cancellation.NEVER;

    private Options() {}

    public static Options defaults() {
        return new Options();
    }

    /** Where the paths in these options are taken from, and the environment variables of the run. */
    public Options in(Path directory, Map<String, String> variables) {
        Options copy = copy();
        copy.workingDirectory = directory.toAbsolutePath();
        copy.environment = variables;
        return copy;
    }

    /** As {@code -e}: {@code KEY=VALUE}, {@code @FILE} or JSON. Later ones win. */
    public Options extraVars(List<String> arguments) {
        Options copy = copy();
        copy.extraVars = List.copyOf(arguments);
        return copy;
    }

    /** As {@code --vault-id}: {@code FILE} or {@code LABEL@FILE}. */
    public Options vaultIds(List<String> ids) {
        Options copy = copy();
        copy.vaultIds = List.copyOf(ids);
        return copy;
    }

    /** As {@code --allow-env} and {@code --allow-path}. */
    public Options allow(List<String> variables, List<String> paths) {
        Options copy = copy();
        copy.allowedEnv = List.copyOf(variables);
        copy.allowedPaths = List.copyOf(paths);
        return copy;
    }

    /** As {@code --untrusted}: the project's own {@code allow:} and {@code secrets:} sources count for nothing. */
    public Options untrusted(boolean value) {
        Options copy = copy();
        copy.untrusted = value;
        return copy;
    }

    /** As {@code --engine}: the engine for every Jinja file. */
    public Options engine(@Nullable EngineName name) {
        Options copy = copy();
        copy.engine = name;
        return copy;
    }

    /** As {@code --heat-release}, which wins over a stack's own, and {@code --known-type}. */
    public Options cloud(@Nullable String release, List<String> types) {
        Options copy = copy();
        copy.heatRelease = release;
        copy.knownTypes = List.copyOf(types);
        return copy;
    }

    /** As {@code --policies}: files, folders or packs, whose policies nothing in a project switches off. */
    public Options policies(List<String> paths) {
        Options copy = copy();
        copy.policies = List.copyOf(paths);
        return copy;
    }

    /** Where every file is read from. */
    public Options files(FileStore store) {
        Options copy = copy();
        copy.files = store;
        return copy;
    }

    /** Once it is requested, work in hand ends with {@link java.util.concurrent.CancellationException}. */
    public Options cancellation(Cancellation wish) {
        Options copy = copy();
        copy.cancellation = wish;
        return copy;
    }

    CloudTraits checkSettings(@Nullable ScalarNode stackRelease, List<String> stackTypes) {
        List<String> types = new ArrayList<>(knownTypes);
        types.addAll(stackTypes);
        return new CloudTraits(
                heatRelease == null
                        ? stackRelease
                        : ScalarNode.verbatim(
                                SourceFile.of("--heat-release", heatRelease).firstLine()),
                types);
    }

    private Options copy() {
        Options copy = new Options();
        copy.workingDirectory = workingDirectory;
        copy.environment = environment;
        copy.extraVars = extraVars;
        copy.vaultIds = vaultIds;
        copy.allowedEnv = allowedEnv;
        copy.allowedPaths = allowedPaths;
        copy.knownTypes = knownTypes;
        copy.policies = policies;
        copy.engine = engine;
        copy.heatRelease = heatRelease;
        copy.untrusted = untrusted;
        copy.files = files;
        copy.cancellation = cancellation;
        return copy;
    }
}
