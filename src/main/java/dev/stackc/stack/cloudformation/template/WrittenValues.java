package dev.stackc.stack.cloudformation.template;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.SchemaDialect;
import dev.stackc.source.Placeholder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what is certain about a template's values before the stack has its parameters. */
public final class WrittenValues {
    private static final int LONGEST_NUMBER = 100;

    private WrittenValues() {}

    /** The text of a scalar; null for anything else, and for text that is filled in later. */
    public static @Nullable String text(@Nullable Node node) {
        return node instanceof ScalarNode scalar && !scalar.isNull() && !isFilledInLater(scalar.text())
                ? scalar.text()
                : null;
    }

    public static boolean isFilledInLater(String text) {
        return Placeholder.isIn(text) || text.contains("{{resolve:");
    }

    /** CloudFormation takes a number in quotes for a number. */
    public static @Nullable BigDecimal number(@Nullable Node node) {
        if (!(node instanceof ScalarNode scalar) || scalar.text().length() > LONGEST_NUMBER) {
            return null;
        }
        try {
            BigDecimal number = new BigDecimal(scalar.toValue().str().strip());
            return Math.abs((long) number.scale()) > LONGEST_NUMBER * 4 ? null : number;
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    /** Whether two scalars are the same once CloudFormation has made strings of them. */
    public static boolean same(ScalarNode one, Node other) {
        if (!(other instanceof ScalarNode scalar)) {
            return false;
        }
        if (one.string() != null && scalar.string() != null) {
            return one.text().equals(scalar.text());
        }
        return one.text().equals(scalar.text())
                || one.toValue().str().equalsIgnoreCase(scalar.toValue().str());
    }

    public static List<MapNode.Entry> entries(@Nullable Node node) {
        return node == null ? List.of() : node.entries();
    }

    public static List<Node> oneOrMany(@Nullable Node node) {
        return node == null ? List.of() : node instanceof ListNode ? node.items() : List.of(node);
    }

    public static SchemaDialect.Occurrence presence(@Nullable Node node) {
        Intrinsic call = Intrinsic.of(node);
        if (node == null || (call != null && call.isNoValue())) {
            return SchemaDialect.Occurrence.ABSENT;
        }
        if (call == null || call.branches().isEmpty()) {
            return SchemaDialect.Occurrence.PRESENT;
        }
        SchemaDialect.Occurrence first = presence(call.branches().get(0));
        return first == presence(call.branches().get(1)) ? first : SchemaDialect.Occurrence.UNCERTAIN;
    }

    /** Whether a mapping is certain to lack a key. */
    public static boolean lacks(Node mapping, String key) {
        return mapping instanceof MapNode
                && !isOpen(mapping)
                && presence(mapping.get(key)) == SchemaDialect.Occurrence.ABSENT;
    }

    /** Whether a mapping is a function's result, or gets further keys from a transform. */
    public static boolean isOpen(Node mapping) {
        for (MapNode.Entry entry : mapping.entries()) {
            if (Intrinsic.generatesEntries(entry.name())) {
                return true;
            }
        }
        return Intrinsic.of(mapping) != null;
    }

    /** Every value that can stand at a path of keys parted by slashes, where a star is any item of a list. */
    public static List<Node> at(@Nullable Node start, String path) {
        List<Node> found = new ArrayList<>();
        collect(start, path.isEmpty() ? List.of() : List.of(path.split("/", -1)), found);
        return found;
    }

    private static void collect(@Nullable Node node, List<String> steps, List<Node> found) {
        Intrinsic call = Intrinsic.of(node);
        if (node == null || (call != null && call.isNoValue())) {
            return;
        }
        if (call != null && !call.branches().isEmpty()) {
            for (Node branch : call.branches()) {
                collect(branch, steps, found);
            }
        } else if (steps.isEmpty()) {
            found.add(node);
        } else if (steps.get(0).equals("*")) {
            for (Node item : node.items()) {
                collect(item, steps.subList(1, steps.size()), found);
            }
        } else {
            collect(node.get(steps.get(0)), steps.subList(1, steps.size()), found);
        }
    }

    public static List<Node> children(Node node) {
        List<Node> children = new ArrayList<>(node.items());
        for (MapNode.Entry entry : node.entries()) {
            children.add(entry.value());
        }
        return children;
    }
}
