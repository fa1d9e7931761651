package dev.stackc.stack.cloudformation.sam;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.stack.cloudformation.template.ShortTags;
import dev.stackc.stack.cloudformation.template.SubVariable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Rewrites names such as {@code Job.Alias} in {@code Ref}, {@code Fn::GetAtt} and {@code Fn::Sub}. */
record GeneratedReferences(Map<String, String> names) {
    Node rewrite(Node node) {
        if (names.isEmpty() || node instanceof ScalarNode) {
            return node;
        }
        if (node instanceof ListNode) {
            List<Node> items = new ArrayList<>();
            for (Node item : node.items()) {
                items.add(rewrite(item));
            }
            return new ListNode(node.span(), null, items);
        }
        List<MapNode.Entry> entries = new ArrayList<>();
        for (MapNode.Entry entry : node.entries()) {
            Node value = rewrite(entry.value());
            entries.add(
                    new MapNode.Entry(entry.key(), node.entries().size() == 1 ? argument(entry.name(), value) : value));
        }
        return new MapNode(node.span(), null, entries);
    }

    private Node argument(String function, Node argument) {
        List<Node> items = argument.items();
        if (function.equals("Ref")
                && argument instanceof ScalarNode name
                && !resolved(name.text()).equals(name.text())) {
            return ShortTags.string(resolved(name.text()), name.span());
        }
        if (function.equals("Fn::GetAtt") && items.size() >= 2) {
            String path = String.join(".", Schema.textsOf(argument));
            String resolved = resolved(path);
            return resolved.equals(path) || resolved.indexOf('.') < 0
                    ? argument
                    : ShortTags.resourceAndAttribute(resolved, argument.span());
        }
        if (function.equals("Fn::Sub") && items.size() == 2 && items.get(0) instanceof ScalarNode text) {
            return new ListNode(argument.span(), null, List.of(substituted(text), items.get(1)));
        }
        return function.equals("Fn::Sub") && argument instanceof ScalarNode text ? substituted(text) : argument;
    }

    private Node substituted(ScalarNode written) {
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (SubVariable variable : SubVariable.in(written.text())) {
            String resolved = resolved(variable.name());
            if (!resolved.equals(variable.name())) {
                text.append(written.text(), done, variable.start())
                        .append("${")
                        .append(resolved)
                        .append('}');
                done = variable.end();
            }
        }
        return done == 0
                ? written
                : ShortTags.string(text.append(written.text().substring(done)).toString(), written.span());
    }

    /** The path with its first two steps replaced, where they name a generated resource. */
    private String resolved(String path) {
        int end = path.indexOf('.', path.indexOf('.') + 1);
        String name = names.get(end < 0 ? path : path.substring(0, end));
        return name == null ? path : end < 0 ? name : name + path.substring(end);
    }
}
