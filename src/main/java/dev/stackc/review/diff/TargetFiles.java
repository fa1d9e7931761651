package dev.stackc.review.diff;

import dev.stackc.check.Kind;
import dev.stackc.check.KindDetection;
import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.document.Document;
import dev.stackc.document.Node;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Dict;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All the files of a target, compiled or golden, and the stacks that they make. */
public final class TargetFiles {
    private final Compilation compilation;
    private final Map<String, SourceFile> files;

    private TargetFiles(Compilation compilation, Map<String, SourceFile> files) {
        this.compilation = compilation;
        this.files = files;
    }

    public static TargetFiles of(Compilation compilation) {
        Map<String, SourceFile> files = new LinkedHashMap<>();
        compilation.artifacts().forEach(artifact -> files.put(artifact.path(), artifact.content()));
        return new TargetFiles(compilation, files);
    }

    /** Earlier files of a target. What they name outside themselves, and the stack's parameters, are as they are now. */
    public static TargetFiles earlier(Compilation compilation, Map<String, SourceFile> files) {
        return new TargetFiles(compilation, files);
    }

    Map<String, SourceFile> files() {
        return files;
    }

    /** Heat or CloudFormation; null for a file that is neither, or is missing. */
    @Nullable
    Kind stackKind(String path) {
        SourceFile file = files.get(path);
        Artifact artifact = compilation.artifact(path);
        Kind kind = file == null ? null : artifact != null ? artifact.kind() : KindDetection.detect(path, file.text());
        return kind == Kind.HEAT || kind == Kind.CLOUDFORMATION ? kind : null;
    }

    /** The templates that no other of the target nests. */
    public Map<String, StackFiles> stacks() {
        Map<String, StackFiles> stacks = new LinkedHashMap<>();
        Set<SourceFile> nested = new HashSet<>();
        boolean several =
                files.keySet().stream().filter(path -> stackKind(path) != null).count() > 1;
        for (Map.Entry<String, SourceFile> file : files.entrySet()) {
            Kind kind = stackKind(file.getKey());
            if (kind != null && !nested.contains(file.getValue())) {
                StackFiles stack = stack(file.getKey(), kind);
                Set<SourceFile> reached = several
                        ? Objects.requireNonNull(StackTemplate.of(stack)).reachAll()
                        : Set.of();
                stacks.keySet().removeIf(path -> reached.contains(files.get(path)));
                nested.addAll(reached);
                stacks.put(file.getKey(), stack);
            }
        }
        return stacks;
    }

    StackFiles stack(String path, Kind kind) {
        StackFiles own = StackFiles.of(kind, path, files);
        StackFiles stack = new StackFiles(kind, own.main(), (from, written) -> {
            SourceFile found = files.containsValue(from) ? own.resolver().find(from, written) : null;
            return found != null ? found : onDisk(from, written);
        });
        Value deployed = setting("template");
        return deployed == null || deployed.str().equals(path) ? withSettings(stack, path) : stack;
    }

    private @Nullable SourceFile onDisk(SourceFile from, String written) {
        SourceFile current = from;
        for (Artifact artifact : compilation.artifacts()) {
            current = from.equals(files.get(artifact.path())) ? artifact.content() : current;
        }
        try {
            SourceFile found = written.contains("://")
                    ? null
                    : compilation.stacks().files().find(current, written);
            return found == null || found.path() == null ? null : found;
        } catch (Fault reportedByValidation) {
            return null;
        }
    }

    /** With the parameters and the resource registry that {@code deploy:} gives it. */
    private StackFiles withSettings(StackFiles stack, String path) {
        Map<String, Value> parameters = new HashMap<>();
        Map<String, String> registry = new HashMap<>();
        Value named = setting("environment_files");
        for (Value name : named instanceof Sequence
                ? named.iterate()
                : named instanceof Str ? List.of(named) : List.<Value>of()) {
            SourceFile file = files.get(name.str());
            Node environment = file == null ? null : Document.parse(file).root();
            for (String section : List.of("parameter_defaults", "parameters")) {
                Trees.byName(Trees.at(environment, section))
                        .forEach((key, value) -> parameters.put(key, value.toValue()));
            }
            String up = "../".repeat((int) path.chars().filter(c -> c == '/').count());
            Trees.byName(Trees.at(environment, "resource_registry")).forEach((type, target) -> {
                String template = target.string();
                if (template != null && !template.contains(":")) {
                    registry.put(type, up + StackFiles.beside(name.str(), template));
                }
            });
        }
        if (setting("parameters") instanceof Dict given) {
            given.entries().forEach(entry -> parameters.put(entry.getKey().str(), entry.getValue()));
        }
        return stack.withParameters(parameters).withRegistry(registry);
    }

    private @Nullable Value setting(String key) {
        Node node = Trees.at(compilation.target().stack().deploy(), key);
        try {
            return node == null ? null : compilation.variables().evaluate(node);
        } catch (Fault reportedByDeploy) {
            return null;
        }
    }
}
