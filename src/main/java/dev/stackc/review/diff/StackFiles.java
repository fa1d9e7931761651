package dev.stackc.review.diff;

import dev.stackc.check.Kind;
import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One side of a comparison: a stack's template and what it names.
 *
 * @param kind {@link Kind#HEAT} or {@link Kind#CLOUDFORMATION}
 * @param main null where the stack does not exist
 * @param parameters the values given to the stack; any other parameter has its default
 * @param registry Heat's {@code resource_registry}: resource types, and their templates as seen from {@code main}
 */
public record StackFiles(
        Kind kind,
        @Nullable SourceFile main,
        Resolver resolver,
        Map<String, Value> parameters,
        Map<String, String> registry) {

    /** Finds nested templates and what {@code get_file} names. */
    public interface Resolver {
        /** The file that {@code from} names, or null where it is not at hand; the name is then compared instead. */
        @Nullable
        SourceFile find(SourceFile from, String written);
    }

    public StackFiles(Kind kind, @Nullable SourceFile main, Resolver resolver) {
        this(kind, main, resolver, Map.of(), Map.of());
    }

    /** A stack that is yet to be created, or has been deleted. */
    public static StackFiles none(Kind kind) {
        return new StackFiles(kind, null, (from, written) -> null);
    }

    public static StackFiles of(Compilation compilation, Artifact main) {
        return new StackFiles(main.kind(), main.content(), (from, written) -> {
            try {
                return written.contains("://")
                        ? null
                        : compilation.stacks().files().find(from, written);
            } catch (Fault reportedByValidation) {
                return null;
            }
        });
    }

    /** Files by path. A name is looked for beside the file that holds it, and then as a key as it stands. */
    public static StackFiles of(Kind kind, String mainPath, Map<String, SourceFile> files) {
        Map<SourceFile, String> paths = new HashMap<>();
        files.forEach((path, file) -> paths.put(file, path));
        return new StackFiles(kind, files.get(mainPath), (from, written) -> {
            SourceFile beside = files.get(beside(paths.getOrDefault(from, mainPath), written));
            return beside != null ? beside : files.get(written);
        });
    }

    public StackFiles withParameters(Map<String, Value> values) {
        return new StackFiles(kind, main, resolver, values, registry);
    }

    public StackFiles withRegistry(Map<String, String> templates) {
        return new StackFiles(kind, main, resolver, parameters, templates);
    }

    static String beside(String path, String relative) {
        List<String> parts = new ArrayList<>();
        for (String part : (path.substring(0, path.lastIndexOf('/') + 1) + relative).split("/", -1)) {
            if (part.equals("..")
                    && !parts.isEmpty()
                    && !parts.get(parts.size() - 1).equals("..")) {
                parts.remove(parts.size() - 1);
            } else if (!part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }
}
