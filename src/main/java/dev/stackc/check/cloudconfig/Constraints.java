package dev.stackc.check.cloudconfig;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.document.YamlScalars;
import dev.stackc.value.Bool;
import dev.stackc.value.Comparison;
import dev.stackc.value.Numeric;
import dev.stackc.value.Timestamp;
import dev.stackc.value.Value;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The schema keywords that look at one value and at nothing inside it. */
final class Constraints {
    private Constraints() {}

    /** How a node breaks a keyword, as the rest of a sentence; null where it does not, or the keyword is of another sort. */
    static @Nullable String problem(String keyword, Node argument, Node node) {
        String text = node.string();
        return switch (keyword) {
            case "enum" -> isAmong(node, argument) ? null : "must be one of " + listed(argument);
            case "minItems" ->
                node instanceof ListNode && node.items().size() < count(argument)
                        ? "needs at least " + counted(argument, "item")
                        : null;
            case "maxItems" ->
                node.items().size() > count(argument) ? "takes at most " + counted(argument, "item") : null;
            case "minProperties" ->
                node instanceof MapNode && node.entries().size() < count(argument)
                        ? "needs at least " + counted(argument, "key")
                        : null;
            case "uniqueItems" -> argument.toValue().truthy() && hasRepeat(node) ? "holds an item twice" : null;
            case "minimum" -> isBelow(node, argument) ? "must be at least " + count(argument) : null;
            case "pattern" ->
                text != null && !matches(argument.toValue().str(), text) ? "must match " + argument.string() : null;
            case "format" ->
                text != null && "date".equals(argument.string()) && !isDate(text)
                        ? "must be a date such as 2030-12-31"
                        : null;
            default -> null;
        };
    }

    static boolean matches(String pattern, String text) {
        // A repeated group recurses once a repeat, and a long list of names must not overflow the stack.
        return Pattern.compile(pattern.replace(")*$", ")*+$")).matcher(text).find();
    }

    private static boolean isAmong(Node node, Node allowed) {
        Value value = node.toValue();
        for (Node each : allowed.items()) {
            if (each.toValue().equals(value) && (each.toValue() instanceof Bool) == (value instanceof Bool)) {
                return true;
            }
        }
        return false;
    }

    private static String listed(Node allowed) {
        return allowed.items().stream().map(each -> each.span().text()).collect(Collectors.joining(", "));
    }

    private static boolean hasRepeat(Node node) {
        return node.items().stream().map(Node::toValue).distinct().count()
                < node.items().size();
    }

    private static boolean isBelow(Node node, Node minimum) {
        return node instanceof ScalarNode
                && node.toValue() instanceof Numeric number
                && !(number instanceof Bool)
                && Comparison.holds("<", number, minimum.toValue());
    }

    private static boolean isDate(String text) {
        return YamlScalars.plain(text) instanceof Timestamp time && time.dateOnly();
    }

    private static int count(Node argument) {
        return ((Numeric) argument.toValue()).toInt();
    }

    private static String counted(Node argument, String noun) {
        return count(argument) + " " + noun + (count(argument) == 1 ? "" : "s");
    }
}
