package dev.stackc.stack.heat.template;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.stack.heat.rule.HeatSize;

/** Warns of templates past Heat's default limits, which an operator can raise. */
final class SizeCheck {
    private static final int RESOURCES = 1000;
    private static final int BYTES = 524_288;

    private SizeCheck() {}

    static void check(MapNode root, HeatFindings findings) {
        MapNode.Entry resources = root.entry("resources");
        int count = resources == null ? 0 : resources.value().entries().size();
        if (resources != null && count > RESOURCES) {
            findings.add(
                    HeatSize.RULE,
                    resources.key().span(),
                    "the stack has " + count + " resources, and by default Heat takes " + RESOURCES,
                    "the cloud's setting is max_resources_per_stack");
        }
        // Without aliases, JSON is less than four times as long as the YAML.
        String text = root.span().file().text();
        if ((text.length() > BYTES / 4 || text.contains(" &")) && jsonLength(root) > BYTES) {
            findings.add(
                    HeatSize.RULE,
                    root.span().file().firstLine(),
                    "the template is larger than the " + BYTES + " bytes that Heat takes by default",
                    "the cloud's setting is max_template_size");
        }
    }

    /** About the length of the JSON that a client sends, and no more. */
    private static long jsonLength(Node node) {
        long length = node instanceof ScalarNode scalar ? scalar.text().length() : 0;
        for (Node item : node.items()) {
            length += jsonLength(item) + 2;
        }
        for (MapNode.Entry entry : node.entries()) {
            length += entry.name().length() + jsonLength(entry.value()) + 6;
        }
        return node.string() == null ? length : length + 2;
    }
}
