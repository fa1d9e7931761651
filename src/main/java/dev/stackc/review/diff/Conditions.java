package dev.stackc.review.diff;

import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.value.Bool;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Decides a template's conditions where their operands are known. An empty result means that only the cloud can tell. */
final class Conditions {
    private final Dialect dialect;
    private final @Nullable Node definitions;
    private final Map<String, Optional<Boolean>> decided = new HashMap<>();

    Conditions(Dialect dialect, @Nullable Node definitions) {
        this.dialect = dialect;
        this.definitions = definitions;
    }

    Optional<Boolean> truth(Node condition, UnaryOperator<Node> resolve) {
        if (condition instanceof ScalarNode scalar) {
            return scalar.toValue() instanceof Bool flag ? Optional.of(flag.truthy()) : named(scalar.text(), resolve);
        }
        String function = Trees.function(condition);
        Node argument =
                function.isEmpty() ? condition : condition.entries().get(0).value();
        List<Node> operands = argument instanceof ListNode ? argument.items() : List.of(argument);
        return switch (operands.isEmpty() ? "" : function) {
            case "Condition" -> truth(argument, resolve);
            case "not", "Fn::Not" -> truth(operands.get(0), resolve).map(truth -> !truth);
            case "and", "Fn::And" -> either(operands, false, resolve);
            case "or", "Fn::Or" -> either(operands, true, resolve);
            case "equals", "Fn::Equals" ->
                operands.size() == 2
                        ? equal(resolve.apply(operands.get(0)), resolve.apply(operands.get(1)))
                        : Optional.empty();
            case "get_param" ->
                resolve.apply(condition) instanceof ScalarNode scalar && scalar.toValue() instanceof Bool flag
                        ? Optional.of(flag.truthy())
                        : Optional.empty();
            default -> Optional.empty();
        };
    }

    private Optional<Boolean> named(String name, UnaryOperator<Node> resolve) {
        Node definition = Trees.at(definitions, name);
        // Entered first as unknown, which ends a cycle.
        if (decided.putIfAbsent(name, Optional.empty()) == null && definition != null) {
            decided.put(name, truth(definition, resolve));
        }
        return decided.getOrDefault(name, Optional.empty());
    }

    private Optional<Boolean> either(List<Node> operands, boolean deciding, UnaryOperator<Node> resolve) {
        Optional<Boolean> result = Optional.of(!deciding);
        for (Node operand : operands) {
            Optional<Boolean> truth = truth(operand, resolve);
            if (truth.isEmpty()) {
                result = truth;
            } else if (truth.get() == deciding) {
                return truth;
            }
        }
        return result;
    }

    private Optional<Boolean> equal(Node left, Node right) {
        if (!(left instanceof ScalarNode first) || !(right instanceof ScalarNode second)) {
            return Optional.empty();
        }
        return Optional.of(
                dialect == Dialect.HEAT
                        ? first.toValue().equals(second.toValue())
                        : spelt(first).equals(spelt(second)));
    }

    private static String spelt(ScalarNode scalar) {
        return scalar.toValue() instanceof Bool flag ? Boolean.toString(flag.truthy()) : scalar.text();
    }
}
