package dev.stackc.review.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compares two trees. Key order and style are no change, and an item put into a list moves no other. */
final class ValueDiff {
    /** Past this many differing items, aligning two lists takes too long and they are compared by position. */
    private static final int MOST_ALIGNED = 4_000;

    private final List<PropertyChange> changes = new ArrayList<>();
    private final List<String> path = new ArrayList<>();

    private ValueDiff() {}

    static List<PropertyChange> between(@Nullable Node before, @Nullable Node after) {
        ValueDiff diff = new ValueDiff();
        diff.compare(before, after);
        return diff.changes;
    }

    private void compare(@Nullable Node before, @Nullable Node after) {
        if (before == null || after == null) {
            if (before != null || after != null) {
                add(before, after);
            }
        } else if (isWhole(before, after)) {
            String renewed = Trees.findTag(after, Trees.RENEWED);
            if (!Trees.canonical(before).equals(Trees.canonical(after))) {
                add(before, after);
            } else if (renewed != null) {
                changes.add(new PropertyChange(
                        List.copyOf(path), null, null, null, renewed, PropertyChange.Effect.IN_PLACE, false));
            }
        } else if (before instanceof ListNode) {
            lists(before.items(), after.items());
        } else {
            Map<String, Node> old = Trees.byName(before);
            Map<String, Node> changed = Trees.byName(after);
            for (String key : Trees.keys(before, after)) {
                step(key, old.get(key), changed.get(key));
            }
        }
    }

    /** Whether two values are shown whole rather than by their parts. */
    private static boolean isWhole(Node before, Node after) {
        return before instanceof ScalarNode
                || before.getClass() != after.getClass()
                || before.tag() != null
                || after.tag() != null
                || isReference(before)
                || isReference(after)
                || ((isFunction(before) || isFunction(after))
                        && !Trees.function(before).equals(Trees.function(after)))
                || (lines(before) != null && lines(after) != null);
    }

    private static boolean isReference(Node node) {
        return List.of("get_resource", "get_attr", "get_param", "Ref", "Fn::GetAtt")
                .contains(Trees.function(node));
    }

    private static boolean isFunction(Node node) {
        String name = Trees.function(node);
        return name.startsWith("Fn::")
                || List.of("str_replace", "list_join", "if", "repeat").contains(name);
    }

    private void step(String key, @Nullable Node before, @Nullable Node after) {
        path.add(key);
        compare(before, after);
        path.remove(path.size() - 1);
    }

    private void lists(List<Node> before, List<Node> after) {
        List<String> old = before.stream().map(Trees::canonical).toList();
        List<String> changed = after.stream().map(Trees::canonical).toList();
        int from = 0;
        int to = 0;
        if (!old.equals(changed) && TextDiff.differing(old, changed) <= MOST_ALIGNED) {
            for (AbstractDelta<String> delta : DiffUtils.diff(old, changed).getDeltas()) {
                int oldEnd = delta.getSource().getPosition() + delta.getSource().size();
                int newEnd = delta.getTarget().getPosition() + delta.getTarget().size();
                pairs(before.subList(from, oldEnd), from, after.subList(to, newEnd), to);
                from = oldEnd;
                to = newEnd;
            }
        }
        pairs(before.subList(from, before.size()), from, after.subList(to, after.size()), to);
    }

    private void pairs(List<Node> before, int oldStart, List<Node> after, int newStart) {
        for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
            step(
                    "[" + (i + (i < after.size() ? newStart : oldStart)) + "]",
                    i < before.size() ? before.get(i) : null,
                    i < after.size() ? after.get(i) : null);
        }
    }

    private void add(@Nullable Node before, @Nullable Node after) {
        String old = before == null ? "" : text(before);
        String changed = after == null ? "" : text(after);
        boolean asText = old != null
                && changed != null
                && !old.equals(changed)
                && ((before != null && lines(before) != null) || (after != null && lines(after) != null));
        PropertyChange change = new PropertyChange(
                List.copyOf(path),
                before == null || asText ? null : before.toValue(),
                after == null || asText ? null : after.toValue(),
                old != null && changed != null && asText ? TextDiff.hunks(old, changed) : null,
                null,
                PropertyChange.Effect.IN_PLACE,
                false);
        boolean hidden = Trees.findTag(before, Trees.HIDDEN) != null || Trees.findTag(after, Trees.HIDDEN) != null;
        changes.add(hidden ? change.mask() : change);
    }

    /** The text of a file, or of a string or a join that has several lines; null for anything else. */
    private static @Nullable String lines(Node node) {
        String text = text(node);
        return text != null && (text.contains("\n") || Trees.FILE.equals(node.tag())) ? text : null;
    }

    /** A string, or a join with each part that the cloud fills in written as <code>${...}</code>. */
    private static @Nullable String text(Node node) {
        if (!List.of("Fn::Join", "list_join").contains(Trees.function(node))) {
            return node.string();
        }
        List<Node> arguments = node.entries().get(0).value().items();
        String separator = arguments.size() == 2 ? arguments.get(0).string() : null;
        if (separator == null || !(arguments.get(1) instanceof ListNode parts)) {
            return null;
        }
        StringBuilder joined = new StringBuilder();
        for (int i = 0; i < parts.items().size(); i++) {
            Node part = parts.items().get(i);
            joined.append(i == 0 ? "" : separator)
                    .append(
                            part instanceof ScalarNode scalar
                                    ? scalar.text()
                                    : "$" + JsonWriter.compact(part.toValue()));
            Limit.STRING.check(joined.length());
        }
        return joined.toString();
    }
}
