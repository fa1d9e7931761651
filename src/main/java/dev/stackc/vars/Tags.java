package dev.stackc.vars;

import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;

/** The YAML tags that Ansible reads in variable files. */
final class Tags {
    private Tags() {}

    static boolean isKnown(Node node) {
        return isUnsafe(node) || isVault(node) || node.hasUnsupportedTag();
    }

    /** Nothing in or under such a node is a template. */
    static boolean isUnsafe(Node node) {
        return "!unsafe".equals(node.tag());
    }

    static boolean isVault(Node node) {
        return node instanceof ScalarNode && ("!vault".equals(node.tag()) || "!vault-encrypted".equals(node.tag()));
    }
}
