package dev.stackc.deploy.masking;

import dev.stackc.compiler.Artifact;
import dev.stackc.python.Splitting;
import dev.stackc.source.SourceMap;
import dev.stackc.value.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What was made from a target's secrets, found by holding the real render against the one with stand-ins.
 *
 * @param values those that a secret went into, however it was encoded, by their paths in the snapshot
 * @param keys the keys of mappings that a secret went into
 * @param printed what single expressions printed, since a cloud may quote a part of a value
 */
public record SecretTraces(Map<String, Value> values, Set<String> keys, Set<String> printed) {
    public static final SecretTraces NONE = new SecretTraces(Map.of(), Set.of(), Set.of());

    /** A shorter piece would be found in ordinary text. */
    private static final int SHORTEST_PIECE = 4;

    /** Whatever differs holds a secret. So does every value where the stand-ins give no tree, which is then null. */
    public static SecretTraces between(
            Value real, @Nullable Value safe, List<Artifact> realFiles, List<Artifact> safeFiles) {
        Map<String, Value> safeValues = safe == null ? new HashMap<>() : Leaves.byPath(safe);
        Map<String, Value> values = Leaves.byPath(real);
        values.entrySet().removeIf(leaf -> leaf.getValue().equals(safeValues.get(leaf.getKey())));
        Set<String> printed = printed(realFiles);
        printed.removeAll(printed(safeFiles));
        Set<String> keys = keys(real);
        Set<String> safeKeys = safe == null ? Set.of() : keys(safe);
        // A key that only the real render has may be fixed text in a branch, unless it takes the place of another.
        if (keys.containsAll(safeKeys)) {
            keys.retainAll(printed);
        }
        keys.removeAll(safeKeys);
        return new SecretTraces(values, keys, printed);
    }

    private static Set<String> keys(Value tree) {
        Set<String> keys = new HashSet<>();
        Value unused = Leaves.map(
                tree,
                key -> {
                    keys.add(key.str());
                    return key;
                },
                scalar -> scalar);
        return keys;
    }

    private static Set<String> printed(List<Artifact> files) {
        Set<String> pieces = new HashSet<>();
        for (Artifact file : files) {
            SourceMap map = file.content().map();
            for (SourceMap.Segment segment : map == null ? List.<SourceMap.Segment>of() : map.segments()) {
                if (!segment.from().verbatim()) {
                    pieces.add(Splitting.unquoted(file.text()
                            .substring(segment.start(), segment.end())
                            .strip()));
                }
            }
        }
        pieces.removeIf(piece -> piece.length() < SHORTEST_PIECE);
        return pieces;
    }
}
