package dev.stackc.deploy.heat;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows the path of a live resource through groups and nested templates to its definition. */
final class ResourceFinder {
    private static final Pattern STEP = Pattern.compile("\\bresources(?:\\.([^\\s.:<\\[]+)|\\[([^\\]]+)])");

    private final Node root;
    private final Map<String, SourceFile> files;
    private final Dict registry;
    private final Map<SourceFile, Node> parsed = new HashMap<>();

    ResourceFinder(Node root, Map<String, SourceFile> files, Dict registry) {
        this.root = root;
        this.files = files;
        this.registry = registry;
    }

    /** Heat writes paths such as {@code resources.nodes.resources[0].resources.port}. */
    static List<String> pathIn(String message) {
        return STEP.matcher(message)
                .results()
                .map(step -> step.group(1) != null ? step.group(1) : step.group(2))
                .toList();
    }

    /**
     * Where a path leads.
     *
     * @param definition that of the innermost resource that the templates know
     * @param names the path as far as that, without the members of groups
     * @param whole whether they know all of it
     */
    record Found(@Nullable Span definition, List<String> names, boolean whole) {}

    /** The names of a path whose steps were joined with hyphens, which names hold too; null where there is none. */
    @Nullable
    List<String> split(String joined) {
        return split(List.of(), joined);
    }

    private @Nullable List<String> split(List<String> known, String rest) {
        for (int end = 1; end <= rest.length(); end++) {
            if (end < rest.length() && rest.charAt(end) != '-') {
                continue;
            }
            List<String> path = new ArrayList<>(known);
            path.add(rest.substring(0, end));
            Found found = follow(path);
            List<String> names =
                    !found.whole() ? null : end == rest.length() ? found.names() : split(path, rest.substring(end + 1));
            if (names != null) {
                return names;
            }
        }
        return null;
    }

    Found follow(List<String> path) {
        List<String> names = new ArrayList<>();
        Span found = null;
        Node definition = null;
        for (String name : path) {
            Node member = definition == null ? null : member(definition, name);
            if (member != null) {
                definition = member;
                found = member.span();
                continue;
            }
            Node template = definition == null ? root : nested(definition);
            MapNode.Entry entry = template != null && template.get("resources") instanceof MapNode resources
                    ? resources.entry(name)
                    : null;
            if (entry == null) {
                return new Found(found, names, false);
            }
            names.add(name);
            definition = entry.value();
            found = entry.key().span();
        }
        return new Found(found, names, true);
    }

    /** The definition of a group's member, or null where this is no group. */
    private @Nullable Node member(Node definition, String name) {
        Node properties = definition.get("properties");
        if (properties == null) {
            return null;
        }
        return switch (type(definition)) {
            case "OS::Heat::ResourceGroup" -> properties.get("resource_def");
            case "OS::Heat::AutoScalingGroup" -> properties.get("resource");
            case "OS::Heat::ResourceChain" -> {
                List<Node> links = Objects.requireNonNullElse(properties.get("resources"), properties)
                        .items();
                yield name.matches("\\d{1,9}") && Integer.parseInt(name) < links.size()
                        ? links.get(Integer.parseInt(name))
                        : null;
            }
            default -> null;
        };
    }

    private @Nullable Node nested(Node definition) {
        SourceFile file = files.get(type(definition));
        return file == null ? null : parsed.computeIfAbsent(file, HeatFiles::template);
    }

    /** A link of a chain is a bare type. */
    private String type(Node definition) {
        String type = Objects.requireNonNullElse(
                Objects.requireNonNullElse(definition.get("type"), definition).string(), "");
        Set<String> followed = new HashSet<>();
        while (followed.add(type) && registry.get(type) instanceof Str alias) {
            type = alias.text();
        }
        return type;
    }
}
