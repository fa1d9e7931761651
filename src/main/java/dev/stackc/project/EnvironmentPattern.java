package dev.stackc.project;

import dev.stackc.document.MapNode;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.filter.path.Wildcard;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Sandbox;
import dev.stackc.source.Sources;
import dev.stackc.value.Str;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code environments: "vars/envs/*.yaml"}: one environment a match, named by the part with the first wildcard. */
record EnvironmentPattern(ScalarNode pattern, Sandbox sandbox) {
    private record Match(String path, @Nullable String name) {}

    /** Each as the entry that could have been written for it. */
    List<MapNode.Entry> entries(Shapes shapes) {
        List<MapNode.Entry> entries = new ArrayList<>();
        Map<String, String> paths = new HashMap<>();
        try {
            for (Match match : matches()) {
                String name = Objects.requireNonNullElse(match.name(), "")
                        .replaceFirst("(?<=.)(\\.tfvars)?\\.(ya?ml|json|tfvars)$", "");
                String earlier = paths.put(name, match.path());
                if (earlier != null) {
                    shapes.invalid(
                            pattern,
                            earlier + " and " + match.path() + " would both be the environment \"" + name + "\"",
                            null);
                }
                entries.add(new MapNode.Entry(
                        Nodes.scalar(Str.of(name), pattern.span()),
                        Nodes.scalar(Str.of(match.path()), pattern.span())));
            }
        } catch (Fault fault) {
            throw fault.orAt(pattern.span());
        }
        if (entries.isEmpty()) {
            shapes.invalid(pattern, "no file matches " + pattern.text(), null);
        }
        return entries;
    }

    private List<Match> matches() {
        Path root = sandbox.sources().root();
        List<Match> matches = List.of(new Match("", null));
        for (String part : pattern.text().replaceFirst("/+$", "").split("/", -1)) {
            List<Match> longer = new ArrayList<>();
            Wildcard wildcard = Wildcard.appearsIn(part) ? new Wildcard(part, new Budget()) : null;
            for (Match match : matches) {
                List<String> names =
                        wildcard == null ? List.of(part) : sandbox.names(Sources.resolve(root, match.path()));
                for (String name : names == null ? List.<String>of() : names) {
                    if (wildcard == null || wildcard.matches(name)) {
                        longer.add(new Match(
                                match.path() + name + "/",
                                match.name() == null && wildcard != null ? name : match.name()));
                    }
                }
                Limit.ITEMS.check(longer.size());
            }
            matches = longer;
        }
        return matches.stream()
                .map(match -> new Match(match.path().substring(0, match.path().length() - 1), match.name()))
                .filter(match -> sandbox.exists(Sources.resolve(root, match.path())))
                .toList();
    }
}
