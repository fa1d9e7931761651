package dev.stackc.vars;

import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import java.util.List;

/** The YAML tags that Ansible reads in variable files. */
final class Tags {
    private Tags() {}

    static boolean isKnown(Node node) {
        return isUnsafe(node) || isVault(node) || isUnsupported(node);
    }

    /** Ansible loads these, so they fail only the template that reads them. */
    static boolean isUnsupported(Node node) {
        String tag = node.tag();
        return tag != null && List.of("!!binary", "!!set", "!!omap", "!!pairs").contains(tag);
    }

    /** Nothing in or under such a node is a template. */
    static boolean isUnsafe(Node node) {
        return "!unsafe".equals(node.tag());
    }

    static boolean isVault(Node node) {
        return node instanceof ScalarNode && ("!vault".equals(node.tag()) || "!vault-encrypted".equals(node.tag()));
    }
}
