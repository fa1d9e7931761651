package dev.stackc.template.terraform.function;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.PastLimit;
import dev.stackc.source.Span;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclConversion;
import dev.stackc.template.terraform.data.HclNumber;
import dev.stackc.template.terraform.data.HclType;
import dev.stackc.value.Origin;
import dev.stackc.value.Str;
import dev.stackc.value.rule.ValueNotReproducible;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** One call of a function, with readers that convert an argument or say which one is wrong. */
record Args(String name, List<Hcl> values, HclHost host, Span site) {
    static final int UNLIMITED = Integer.MAX_VALUE;

    /** Whether the function is among names that have a space on either side. */
    boolean isIn(String names) {
        return names.contains(" " + name + " ");
    }

    Args exactly(int count) {
        return between(count, count);
    }

    Args between(int fewest, int most) {
        if (size() < fewest || size() > most) {
            String wanted =
                    fewest == most ? "" + fewest : most == UNLIMITED ? "at least " + fewest : fewest + " to " + most;
            boolean singular = fewest == 1 && (most == 1 || most == UNLIMITED);
            throw fail("takes " + wanted + (singular ? " argument" : " arguments") + ", but got " + size());
        }
        return this;
    }

    int size() {
        return values.size();
    }

    Hcl nullable(int index) {
        return values.get(index);
    }

    Hcl get(int index) {
        if (values.get(index) instanceof Hcl.Null) {
            throw wrong(index, "must not be null");
        }
        return values.get(index);
    }

    Hcl as(int index, HclType type) {
        Hcl value = get(index);
        try {
            return HclConversion.convert(value, type);
        } catch (Fault fault) {
            if (fault.diagnostic().is(PastLimit.RULE)) {
                throw fault;
            }
            throw Fault.evaluation("in argument " + (index + 1) + " of " + name + ": "
                    + fault.diagnostic().message());
        }
    }

    Str string(int index) {
        return HclConversion.toStr(as(index, HclType.STRING));
    }

    String text(int index) {
        return string(index).text();
    }

    /** The string that is the only argument. */
    String soleText() {
        return exactly(1).text(0);
    }

    HclNumber number(int index) {
        return (HclNumber) as(index, HclType.NUMBER);
    }

    BigInteger whole(int index) {
        if (!number(index).isWhole()) {
            throw wrong(index, "must be a whole number");
        }
        return number(index).toBigInteger();
    }

    long integer(int index) {
        if (whole(index).bitLength() >= Long.SIZE) {
            throw wrong(index, "must fit in 64 bits");
        }
        return whole(index).longValue();
    }

    /** A tuple, a list or a set, as it is. */
    Hcl.Items items(int index) {
        if (get(index) instanceof Hcl.Items items) {
            return items;
        }
        throw wrongType(index, "a list");
    }

    /** A tuple or a list, as it is. */
    Hcl.Items ordered(int index) {
        if (items(index).is(HclType.Kind.SET)) {
            throw wrongType(index, "a list").note("convert the set with tolist");
        }
        return items(index);
    }

    Hcl.Items list(int index, HclType element) {
        return (Hcl.Items) as(index, HclType.collection(HclType.Kind.LIST, element));
    }

    List<String> texts(int index) {
        List<String> texts = new ArrayList<>();
        for (Hcl item : list(index, HclType.STRING).parts()) {
            if (item instanceof Hcl.Null) {
                throw wrong(index, "must not hold null");
            }
            texts.add(HclConversion.toText(item));
        }
        return texts;
    }

    Hcl.Attributes attributes(int index) {
        if (get(index) instanceof Hcl.Attributes attributes) {
            return attributes;
        }
        throw wrongType(index, "a map");
    }

    void spend(long steps) {
        host.context().budget().spend(steps);
    }

    /** A result that differs from run to run, and warns if it is printed. */
    Hcl unrepeatable(String text) {
        Diagnostic caveat = Diagnostic.of(ValueNotReproducible.RULE, site, name + " gives another result in every run")
                .note("work the value out once, and pass it as a variable");
        return new Hcl.Text(Str.of(text).withOrigin(new Origin(null, caveat)));
    }

    Fault fail(String predicate) {
        return Fault.evaluation(name + " " + predicate);
    }

    Fault wrong(int index, String predicate) {
        return Fault.evaluation("argument " + (index + 1) + " of " + name + " " + predicate);
    }

    Fault wrongType(int index, String expected) {
        return wrong(index, "must be " + expected + ", not " + values.get(index).describe());
    }

    IllegalStateException unanswered() {
        return new IllegalStateException("nothing answers " + name);
    }
}
