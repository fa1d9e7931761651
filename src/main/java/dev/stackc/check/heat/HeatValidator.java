package dev.stackc.check.heat;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Reporter;
import dev.stackc.check.Validator;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import java.util.List;

/** Checks a Heat template's references to its resources. */
public final class HeatValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        MapNode root = context.mapping(file, HeatRule.STRUCTURE, "a Heat template");
        if (root != null && root.get("resources") instanceof MapNode resources) {
            walk(root, resources, context.reporter());
        }
    }

    private static void walk(Node node, MapNode resources, Reporter reporter) {
        for (Node item : node.items()) {
            walk(item, resources, reporter);
        }
        for (MapNode.Entry entry : node.entries()) {
            Node value = entry.value();
            List<Node> names = switch (entry.name()) {
                case "get_resource" -> List.of(value);
                case "get_attr" ->
                    value.items().subList(0, Math.min(1, value.items().size()));
                case "depends_on" -> value instanceof ListNode ? value.items() : List.of(value);
                default -> List.of();
            };
            for (Node reference : names) {
                String name = reference.string();
                if (name != null && resources.get(name) == null) {
                    String message = "\"" + name + "\" is not a resource of this stack";
                    reporter.reportMissing(HeatRule.UNKNOWN_RESOURCE, reference, message, name, resources.names());
                }
            }
            walk(value, resources, reporter);
        }
    }
}
