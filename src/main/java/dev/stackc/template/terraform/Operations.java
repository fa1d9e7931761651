package dev.stackc.template.terraform;

import dev.stackc.source.Fault;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclConversion;
import dev.stackc.template.terraform.data.HclNumber;
import dev.stackc.template.terraform.data.HclOrder;
import dev.stackc.template.terraform.data.HclType;
import java.math.BigInteger;

/** The operators and traversals that need no more than their operands' values. */
final class Operations {
    private Operations() {}

    static Hcl binary(String operator, Hcl left, Hcl right) {
        if (operator.equals("==") || operator.equals("!=")) {
            return Hcl.of(HclOrder.same(left, right) == operator.equals("=="));
        }
        if (operator.equals("+") && left instanceof Hcl.Text text && HclNumber.parse(text.text()) == null) {
            throw Fault.evaluation("+ adds numbers, not strings").note("to join strings, write \"${a}${b}\"");
        }
        HclNumber first = HclConversion.toNumber(left);
        HclNumber second = HclConversion.toNumber(right);
        return switch (operator) {
            case "+" -> first.plus(second);
            case "-" -> first.plus(second.negate());
            case "*" -> first.times(second);
            case "/" -> first.dividedBy(second);
            case "%" -> first.remainder(second);
            case "<" -> Hcl.of(first.compareWith(second) < 0);
            case "<=" -> Hcl.of(first.compareWith(second) <= 0);
            case ">" -> Hcl.of(first.compareWith(second) > 0);
            case ">=" -> Hcl.of(first.compareWith(second) >= 0);
            default -> throw new IllegalStateException("no operator " + operator);
        };
    }

    static Hcl attribute(Hcl source, String name) {
        if (source instanceof Hcl.Attributes attributes) {
            return attributes.get(name);
        }
        throw TemplateUndefined.RULE
                .fault(source.describe() + " has no attribute \"" + name + "\"")
                .note(source instanceof Hcl.Items ? "to get it from every item, write [*]." + name : null);
    }

    static Hcl index(Hcl source, Hcl key) {
        if (source instanceof Hcl.Attributes attributes) {
            return attributes.get(HclConversion.toText(key));
        }
        if (!(source instanceof Hcl.Items items) || items.is(HclType.Kind.SET)) {
            throw Fault.evaluation(source.describe() + " cannot be indexed");
        }
        BigInteger index = HclConversion.toNumber(key).toBigInteger();
        int size = items.parts().size();
        if (index.signum() < 0 || index.compareTo(BigInteger.valueOf(size)) >= 0) {
            throw TemplateUndefined.RULE.fault(
                    items.describe() + " of " + size + (size == 1 ? " item" : " items") + " has no index " + index);
        }
        return items.parts().get(index.intValue());
    }
}
