package dev.stackc.check.cloudformation.expression;

import dev.stackc.check.cloudformation.rule.section.CloudFormationAssertion;
import dev.stackc.check.cloudformation.rule.section.CloudFormationCondition;
import dev.stackc.check.cloudformation.value.ValueCheck;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Spelling;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The expressions of conditions and of rules' assertions. */
final class Truths {
    private static final int MOST_OPERANDS = 10;

    private final Functions functions;
    private final boolean inRule;

    Truths(Functions functions, boolean inRule) {
        this.functions = functions;
        this.inRule = inRule;
    }

    void check(Node node) {
        if (node.entries().size() == 1 && node.get("Condition") instanceof ScalarNode name) {
            functions.names().condition(name);
            return;
        }
        Intrinsic call = Intrinsic.of(node);
        if (call == null) {
            if (!ValueCheck.hasType(node, "boolean")) {
                refuse(node, null);
            }
            return;
        }
        switch (call.name()) {
            case "Fn::And", "Fn::Or" ->
                each(functions.arguments(call, 2, MOST_OPERANDS, "2 to " + MOST_OPERANDS + " conditions"));
            case "Fn::Not" -> each(functions.arguments(call, 1, 1, "one condition"));
            case "Fn::Equals" -> operands(call, "string", "string");
            case "Fn::Transform" -> functions.value(node);
            default -> {
                if (inRule && Intrinsic.OF_ASSERTIONS.contains(call.name())) {
                    operands(call, "array", call.is("Fn::EachMemberIn") ? "array" : "string");
                } else {
                    refuse(node, Spelling.hint(call.name(), Intrinsic.OF_CONDITIONS));
                }
            }
        }
    }

    private void each(List<Node> operands) {
        for (Node operand : operands) {
            check(operand);
        }
    }

    private void operands(Intrinsic call, String... types) {
        List<Node> operands = functions.arguments(call, 2, 2, "two values");
        for (int i = 0; i < operands.size(); i++) {
            Intrinsic inner = Intrinsic.of(operands.get(i));
            if (inner != null && inner.is("Fn::ImportValue")) {
                functions.fault(inner.node(), "an operand of " + call.name() + " cannot come from Fn::ImportValue");
            } else if (inner != null && inRule) {
                // Rules convert between a list and a single value.
                functions.value(inner.node());
            } else {
                functions.expect(operands.get(i), "an operand of " + call.name(), types[i]);
            }
        }
    }

    private void refuse(Node node, @Nullable String hint) {
        functions
                .template()
                .findings()
                .report(
                        inRule ? CloudFormationAssertion.RULE : CloudFormationCondition.RULE,
                        node,
                        "a condition must be true or false, but this is " + ValueCheck.described(node),
                        hint != null ? hint : "use Fn::Equals, Fn::And, Fn::Or, Fn::Not, or Condition with a name");
    }
}
