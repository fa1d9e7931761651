package dev.stackc.explore;

import dev.stackc.check.Kind;
import dev.stackc.compiler.Variants;
import dev.stackc.document.Node;
import dev.stackc.project.Stack;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which of a target's files must be checked together, as far as the compilations so far have shown. */
final class FileGroups {
    private static final Set<Kind> STACKS = Set.of(Kind.HEAT, Kind.CLOUDFORMATION);

    private final Stack stack;
    private final Map<String, Set<String>> groups = new LinkedHashMap<>();
    private final Map<Kind, Set<String>> byKind = new EnumMap<>(Kind.class);

    FileGroups(Stack stack) {
        this.stack = stack;
        stack.files().forEach(file -> groups.put(file.path(), Set.of(file.path())));
    }

    /** In the order of the files. */
    Set<Set<String>> all() {
        return new LinkedHashSet<>(groups.values());
    }

    /** A stack goes with the outputs that it names, and with those that are sent along or that it may hold a copy of. */
    void learn(Set<String> compiled, Variants.Result result) {
        join(Stream.concat(compiled.stream(), result.named().stream()));
        result.kinds()
                .forEach((path, kind) ->
                        byKind.computeIfAbsent(kind, first -> new HashSet<>()).add(path));
        Node deploy = stack.deploy();
        Set<Kind> along = new HashSet<>(Set.of(Kind.HEAT_ENVIRONMENT, Kind.CLOUD_CONFIG));
        along.addAll(
                deploy != null && deploy.get("environment_files") != null
                        ? Set.of(Kind.YAML, Kind.JSON, Kind.TEXT)
                        : Set.of());
        if (ofKinds(STACKS).findAny().isPresent()
                && (deploy != null || ofKinds(along).findAny().isPresent())) {
            join(Stream.concat(ofKinds(STACKS), ofKinds(along)));
        }
    }

    private Stream<String> ofKinds(Set<Kind> kinds) {
        return kinds.stream().flatMap(kind -> byKind.getOrDefault(kind, Set.of()).stream());
    }

    private void join(Stream<String> paths) {
        Set<String> joined = paths.flatMap(path -> groups.getOrDefault(path, Set.of()).stream())
                .collect(Collectors.toUnmodifiableSet());
        joined.forEach(path -> groups.put(path, joined));
    }
}
