package dev.stackc.stack.cloudformation;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.stack.Term;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.ShortTags;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes out the loops of {@code AWS::LanguageExtensions}. One over a list that is not known stays as it is. */
record ForEach(CloudFormationStack stack) {
    private static final String PREFIX = "Fn::ForEach::";

    Node expand(Node root) {
        return stack.file().text().contains(PREFIX) ? expand(root, Map.of()) : root;
    }

    private Node expand(Node node, Map<String, String> bound) {
        stack.shared.expansion().spend(1);
        if (node instanceof ListNode) {
            List<Node> items = new ArrayList<>();
            for (Node item : node.items()) {
                items.add(expand(item, bound));
            }
            return new ListNode(node.span(), null, items);
        }
        Intrinsic call = bound.isEmpty() ? null : Intrinsic.of(node);
        String item = call != null && call.is("Ref")
                ? bound.get(String.valueOf(call.argument().string()))
                : null;
        if (item != null) {
            return ShortTags.string(item, node.span());
        }
        if (!(node instanceof MapNode)) {
            return node;
        }
        List<MapNode.Entry> entries = new ArrayList<>();
        for (MapNode.Entry entry : node.entries()) {
            add(entry, bound, entries);
        }
        return folded(new MapNode(node.span(), null, entries), bound);
    }

    private void add(MapNode.Entry entry, Map<String, String> bound, List<MapNode.Entry> entries) {
        List<Node> loop = entry.name().startsWith(PREFIX) ? entry.value().items() : List.of();
        List<String> items =
                loop.size() == 3 && loop.get(2) instanceof MapNode ? items(expand(loop.get(1), bound)) : null;
        if (items == null
                || !stack.shared
                        .expansion()
                        .allowsResources(
                                items.size(),
                                stack.address(entry.name()),
                                entry.key().span())) {
            entries.add(new MapNode.Entry(filled(entry.key(), bound), expand(entry.value(), bound)));
            return;
        }
        for (String item : items) {
            Map<String, String> inner = new HashMap<>(bound);
            inner.put(loop.get(0).toValue().str(), item);
            for (MapNode.Entry made : loop.get(2).entries()) {
                add(made, inner, entries);
            }
        }
    }

    private @Nullable List<String> items(Node collection) {
        Term list = stack.evaluate(collection);
        List<String> items = new ArrayList<>();
        for (Term item : list.items()) {
            items.add(CloudFormationText.asString(item).text());
        }
        return list instanceof Term.Items && !items.contains(null) && !list.isSensitive() ? items : null;
    }

    /** The loop's variables in the text of a {@code Fn::Sub}; one with no variable left is a plain string. */
    private static Node folded(MapNode mapping, Map<String, String> bound) {
        Intrinsic call = bound.isEmpty() ? null : Intrinsic.of(mapping);
        if (call == null
                || !call.is("Fn::Sub")
                || !((call.argument() instanceof ListNode ? call.item(0) : call.argument())
                        instanceof ScalarNode text)) {
            return mapping;
        }
        ScalarNode filled = filled(text, bound);
        Node locals = call.item(1);
        if (!filled.text().contains("${")) {
            return filled;
        }
        return new MapNode(
                mapping.span(),
                null,
                List.of(new MapNode.Entry(
                        call.key(),
                        locals == null
                                ? filled
                                : new ListNode(call.argument().span(), null, List.of(filled, locals)))));
    }

    /** <code>&amp;{Name}</code> keeps only letters and digits. */
    private static ScalarNode filled(ScalarNode written, Map<String, String> bound) {
        String text = written.text();
        for (Map.Entry<String, String> variable : bound.entrySet()) {
            if (text.contains("${")) {
                text = text.replace("${" + variable.getKey() + "}", variable.getValue());
            }
            if (text.contains("&{")) {
                text = text.replace(
                        "&{" + variable.getKey() + "}", variable.getValue().replaceAll("[^A-Za-z0-9]", ""));
            }
        }
        return text.equals(written.text()) ? written : ShortTags.string(text, written.span());
    }
}
