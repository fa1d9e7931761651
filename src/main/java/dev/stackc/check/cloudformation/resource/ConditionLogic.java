package dev.stackc.check.cloudformation.resource;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.value.ValueCheck;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.source.Limit;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out which truth values a set of conditions can have together. */
public final class ConditionLogic {
    private static final int MOST_CASES = 4096;
    private static final int MOST_STEPS = 200_000;
    private static final String ANY_OTHER = "\0";

    private final IndexedTemplate template;

    /** For each expression that is compared, the values worth trying. */
    private final Map<String, Set<String>> domains = new LinkedHashMap<>();

    private final Map<String, String> values = new HashMap<>();
    private boolean undecidable;
    private int steps;

    private ConditionLogic(IndexedTemplate template) {
        this.template = template;
    }

    /** Each possible outcome of the conditions, by name; none where they are malformed or too many to try. */
    public static List<Map<String, Boolean>> outcomes(Collection<String> conditions, IndexedTemplate template) {
        ConditionLogic logic = new ConditionLogic(template);
        // A first evaluation meets every comparison, and so fills the domains.
        logic.outcome(conditions);
        long cases = 1;
        for (Set<String> domain : logic.domains.values()) {
            cases = Math.min(MOST_CASES + 1, cases * domain.size());
        }
        Set<Map<String, Boolean>> outcomes = new LinkedHashSet<>();
        for (int number = 0; number < cases && cases <= MOST_CASES && !logic.undecidable; number++) {
            logic.choose(number);
            outcomes.add(logic.outcome(conditions));
        }
        return logic.undecidable ? List.of() : List.copyOf(outcomes);
    }

    private void choose(int number) {
        int rest = number;
        for (Map.Entry<String, Set<String>> domain : domains.entrySet()) {
            List<String> choices = List.copyOf(domain.getValue());
            values.put(domain.getKey(), choices.get(rest % choices.size()));
            rest /= choices.size();
        }
    }

    private Map<String, Boolean> outcome(Collection<String> conditions) {
        Map<String, Boolean> outcome = new HashMap<>();
        for (String name : conditions) {
            outcome.put(name, holds(template.declaration(Section.CONDITIONS, name), 0));
        }
        return outcome;
    }

    private boolean holds(@Nullable Node node, int depth) {
        if (node == null || undecidable || depth > Limit.NESTING.maximum() || ++steps > MOST_STEPS) {
            undecidable = true;
            return false;
        }
        if (node.get("Condition") != null) {
            return holds(
                    template.declaration(Section.CONDITIONS, WrittenValues.text(node.get("Condition"))), depth + 1);
        }
        Intrinsic call = Intrinsic.of(node);
        if (call == null || !Intrinsic.OF_CONDITIONS.contains(call.name())) {
            undecidable |= !ValueCheck.hasType(node, "boolean");
            return node.toValue().str().equalsIgnoreCase("true");
        }
        List<Node> operands = call.argument().items();
        if (call.is("Fn::Equals")) {
            undecidable |= operands.size() != 2;
            return !undecidable && equal(operands.get(0), operands.get(1));
        }
        int held = 0;
        for (Node operand : operands) {
            held += holds(operand, depth + 1) ? 1 : 0;
        }
        return call.is("Fn::And") ? held == operands.size() : call.is("Fn::Or") == (held > 0);
    }

    private boolean equal(Node left, Node right) {
        if (left instanceof ScalarNode written) {
            return right instanceof ScalarNode ? WrittenValues.same(written, right) : equal(right, left);
        }
        boolean literal = right instanceof ScalarNode;
        String compared =
                left.toValue().repr() + (literal ? "" : right.toValue().repr());
        String wanted = right instanceof ScalarNode scalar ? scalar.text() : "";
        if (values.isEmpty()) {
            Node parameter =
                    literal ? template.declaration(Section.PARAMETERS, WrittenValues.text(left.get("Ref"))) : null;
            List<String> allowed = parameter == null ? List.of() : Schema.textsOf(parameter.get("AllowedValues"));
            Set<String> domain = domains.computeIfAbsent(compared, unseen -> new LinkedHashSet<>());
            domain.addAll(allowed.isEmpty() ? List.of(wanted, ANY_OTHER) : allowed);
        }
        return wanted.equals(values.get(compared));
    }
}
