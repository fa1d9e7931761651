package dev.stackc.project;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a stack takes from an Ansible repository: a playbook in place of {@code files}, or one host's variables.
 *
 * @param inventory each may be a template
 * @param only patterns for the outputs that are wanted
 */
public record AnsibleSource(
        @Nullable ScalarNode playbook,
        List<ScalarNode> inventory,
        @Nullable ScalarNode host,
        List<ScalarNode> only,
        List<ScalarNode> tags,
        List<ScalarNode> skipTags,
        List<ScalarNode> limit) {

    private static final List<String> OF_PLAYBOOK = List.of("only", "tags", "skip_tags", "limit");
    private static final List<String> OF_FILES = List.of("files", "host", "jinja");

    /** Null where the stack has neither a playbook nor an inventory. */
    static @Nullable AnsibleSource read(Node stack, Shapes shapes) {
        ScalarNode playbook = shapes.scalar(stack.get("playbook"), "playbook");
        ScalarNode host = shapes.scalar(stack.get("host"), "host");
        List<ScalarNode> inventory = shapes.scalars(stack.get("inventory"), "inventory");
        for (MapNode.Entry entry : stack.entries()) {
            if ((playbook == null ? OF_PLAYBOOK : OF_FILES).contains(entry.name())) {
                shapes.invalid(
                        entry.key(),
                        "\"" + entry.name() + (playbook == null ? "\" needs" : "\" cannot go with") + " \"playbook\"",
                        null);
            }
        }
        if (playbook == null && (host == null) != inventory.isEmpty()) {
            shapes.invalid(
                    host != null ? host : inventory.get(0),
                    "a stack of \"files\" takes \"inventory\" and \"host\" together",
                    null);
        }
        if (playbook == null && host == null) {
            return null;
        }
        return new AnsibleSource(
                playbook,
                inventory,
                host,
                shapes.scalars(stack.get("only"), "only"),
                shapes.scalars(stack.get("tags"), "tags"),
                shapes.scalars(stack.get("skip_tags"), "skip_tags"),
                shapes.scalars(stack.get("limit"), "limit"));
    }
}
