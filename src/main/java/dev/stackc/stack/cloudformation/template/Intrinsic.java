package dev.stackc.stack.cloudformation.template;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call of an intrinsic function: a mapping whose only key is {@code Ref} or starts with {@code Fn::}. */
public record Intrinsic(Node node, ScalarNode key, Node argument) {
    /** The functions that give a value. */
    public static final List<String> OF_VALUES = List.of(
            "Ref",
            "Fn::Base64",
            "Fn::Cidr",
            "Fn::FindInMap",
            "Fn::GetAZs",
            "Fn::GetAtt",
            "Fn::GetStackOutput",
            "Fn::If",
            "Fn::ImportValue",
            "Fn::Join",
            "Fn::Length",
            "Fn::Select",
            "Fn::Split",
            "Fn::Sub",
            "Fn::ToJsonString",
            "Fn::Transform");

    public static final List<String> OF_CONDITIONS = List.of("Fn::And", "Fn::Equals", "Fn::Not", "Fn::Or");
    public static final List<String> OF_ASSERTIONS =
            List.of("Fn::Contains", "Fn::EachMemberEquals", "Fn::EachMemberIn");
    public static final List<String> OF_RULE_VALUES = List.of("Fn::RefAll", "Fn::ValueOf", "Fn::ValueOfAll");

    public static @Nullable Intrinsic of(@Nullable Node node) {
        if (node == null || node.entries().size() != 1) {
            return null;
        }
        MapNode.Entry entry = node.entries().get(0);
        return entry.name().equals("Ref") || entry.name().startsWith("Fn::")
                ? new Intrinsic(node, entry.key(), entry.value())
                : null;
    }

    /** Whether a transform replaces this key with entries of the mapping that holds it. */
    public static boolean generatesEntries(String key) {
        return key.equals("Fn::Transform") || key.startsWith("Fn::ForEach::");
    }

    public String name() {
        return key.text();
    }

    public boolean is(String function) {
        return name().equals(function);
    }

    public boolean isKnown() {
        return OF_VALUES.contains(name())
                || OF_CONDITIONS.contains(name())
                || OF_ASSERTIONS.contains(name())
                || OF_RULE_VALUES.contains(name())
                || generatesEntries(name());
    }

    public boolean isNoValue() {
        return is("Ref") && "AWS::NoValue".equals(argument.string());
    }

    public @Nullable Node item(int index) {
        return index < argument.items().size() ? argument.items().get(index) : null;
    }

    /** The two values of a well-formed {@code Fn::If}; empty for anything else. */
    public List<Node> branches() {
        return is("Fn::If") && argument.items().size() == 3 ? argument.items().subList(1, 3) : List.of();
    }
}
