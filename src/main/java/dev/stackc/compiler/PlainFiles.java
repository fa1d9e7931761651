package dev.stackc.compiler;

import dev.stackc.check.Kind;
import dev.stackc.check.KindDetection;
import dev.stackc.check.TargetFileLookup;
import dev.stackc.check.suite.Platforms;
import dev.stackc.document.MapNode;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Fault;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Span;
import dev.stackc.source.WrongUsage;
import dev.stackc.stack.Documents;
import dev.stackc.stack.Platform;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.StackSettings;
import dev.stackc.stack.heat.Heat;
import dev.stackc.value.Str;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The stacks among files that belong to no project, with what the command line sends along. Safe to share between threads. */
public final class PlainFiles {
    private static final Set<Kind> SOUGHT = Set.of(
            Kind.HEAT,
            Kind.HEAT_ENVIRONMENT,
            Kind.CLOUDFORMATION,
            Kind.CLOUD_CONFIG,
            Kind.USER_DATA,
            Kind.NETWORK_CONFIG);

    private final Path folder;
    final Sandbox sandbox;
    private final List<SourceFile> environments = new ArrayList<>();
    private final List<MapNode.Entry> parameters = new ArrayList<>();

    /**
     * Throws a fault where an environment cannot be read.
     *
     * @param assignments each {@code KEY=VALUE}
     */
    public PlainFiles(Options options, List<String> environmentFiles, List<String> assignments) {
        this.folder = options.workingDirectory;
        this.sandbox = Compiler.looseSandbox(options);
        for (String name : environmentFiles) {
            environments.add(read(name));
        }
        for (String assignment : assignments) {
            int equals = assignment.indexOf('=');
            if (equals < 1) {
                throw Fault.usage("--parameter takes KEY=VALUE");
            }
            // The excerpt shows only the name, since the value may be a hidden one.
            Span name = SourceFile.of("--parameter", assignment.substring(0, equals))
                    .firstLine();
            parameters.add(new MapNode.Entry(
                    ScalarNode.verbatim(name), Nodes.scalar(Str.of(assignment.substring(equals + 1)), name)));
        }
    }

    SourceFile read(String name) {
        return sandbox.sources()
                .read(sandbox.requireNamed(Sources.resolve(folder, name).normalize()));
    }

    /** The stack that a template file holds. Throws a fault where it is no template. */
    public StackInputs stack(String name) {
        SourceFile file = read(name);
        Platform platform = Platforms.of(KindDetection.detect(name, file.text()));
        if (platform == null) {
            throw new Fault(WrongUsage.RULE, file.firstLine(), name + " is no Heat or CloudFormation template");
        }
        return stack(platform, file);
    }

    /** Given anything at all, the command line is taken for the whole deployment. */
    StackInputs stack(Platform platform, SourceFile template) {
        StackInputs stack = StackInputs.of(platform, template, new TargetFileLookup(sandbox));
        return environments.isEmpty() && parameters.isEmpty()
                ? stack
                : stack.withEnvironments(platform instanceof Heat ? environments : List.of())
                        .deployedWith(parameters, StackSettings.NONE);
    }

    /** A file's own name, or the stacks and user data below a folder. A template that another of them nests is checked with that one. */
    public List<String> named(String name) {
        if (!sandbox.permits(Sources.resolve(folder, name)) || !sandbox.isFolder(Sources.resolve(folder, name))) {
            return List.of(name);
        }
        Map<String, Kind> found = new LinkedHashMap<>();
        collect(name.equals(".") ? "" : name.endsWith("/") ? name : name + "/", found);
        if (found.isEmpty()) {
            throw Fault.usage("there is no stack or user data below " + name);
        }
        Set<SourceFile> nested = new HashSet<>();
        List<String> names = new ArrayList<>();
        found.forEach((path, kind) -> {
            Platform platform = Platforms.of(kind);
            if (platform != null && !(environments.isEmpty() && parameters.isEmpty()) && !nested.contains(read(path))) {
                platform.attachments(stack(platform, read(path)), Documents.lenient())
                        .forEach(attachment -> nested.add(attachment.file()));
                names.removeIf(earlier -> nested.contains(read(earlier)));
                names.add(path);
            } else if (platform == null || !nested.contains(read(path))) {
                names.add(path);
            }
        });
        return names;
    }

    /** Links to folders are not followed, and unrendered templates are no stacks yet. */
    private void collect(String prefix, Map<String, Kind> found) {
        for (String name :
                Objects.requireNonNullElse(sandbox.names(Sources.resolve(folder, prefix)), List.<String>of())) {
            Path path = Sources.resolve(folder, prefix + name);
            if (name.matches("\\..*|node_modules|.*\\.(j2|jinja2?|tpl|tftpl)(\\.yaml)?") || !sandbox.permits(path)) {
                continue;
            }
            if (sandbox.isFolder(path) && !sandbox.isLink(path)) {
                collect(prefix + name + "/", found);
            } else if (sandbox.isFile(path)) {
                Kind kind = kindOf(path, name);
                if (kind == null ? isMisencodedStack(path, name) : SOUGHT.contains(kind)) {
                    found.put(prefix + name, kind == null ? Kind.TEXT : kind);
                }
            }
        }
    }

    /** Null for a file that cannot be read as UTF-8. */
    private @Nullable Kind kindOf(Path path, String name) {
        try {
            // Not through the cache, which would keep every file of the folder.
            String text = Sources.decode(name, path, sandbox.bytes(path)).text();
            return text.indexOf(0) >= 0 ? Kind.TEXT : KindDetection.detect(name, text);
        } catch (Fault noText) {
            return null;
        }
    }

    /** Such a file is listed so that its encoding is reported. Its plain letters are enough to tell what it is. */
    private boolean isMisencodedStack(Path path, String name) {
        try {
            return name.matches("(?i).*\\.(ya?ml|json|template|hot)")
                    && SOUGHT.contains(KindDetection.detect(
                            name,
                            new String(sandbox.bytes(path), StandardCharsets.US_ASCII)
                                    .replaceAll("[\\x00\\x{FFFD}]", "")));
        } catch (Fault unreadable) {
            return false;
        }
    }
}
