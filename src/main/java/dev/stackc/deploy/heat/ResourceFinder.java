package dev.stackc.deploy.heat;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows the path of a live resource through groups and nested templates to its definition. */
record ResourceFinder(Node root, Map<String, SourceFile> files, Dict registry) {
    private static final Pattern STEP = Pattern.compile("\\bresources(?:\\.([^\\s.:<\\[]+)|\\[([^\\]]+)])");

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
     */
    record Found(@Nullable Span definition, List<String> names) {}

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
                break;
            }
            names.add(name);
            definition = entry.value();
            found = entry.key().span();
        }
        return new Found(found, names);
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
        return file == null ? null : HeatFiles.template(file);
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
