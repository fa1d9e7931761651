package dev.stackc.template.terraform.data;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Omit;
import dev.stackc.value.Printing;
import dev.stackc.value.Real;
import dev.stackc.value.Results;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Carries values between the project's variables and Terraform's language. */
public final class HclBridge {
    private HclBridge() {}

    /** Lists become tuples and mappings objects, as if they were written in the template or decoded from JSON. */
    public static Hcl fromVariable(Value value) {
        return from(new Results().finish(value));
    }

    private static Hcl from(Value value) {
        if (value instanceof None) {
            return Hcl.Null.UNTYPED;
        }
        if (value instanceof Bool) {
            return new Hcl.Flag(value.truthy(), value.origin());
        }
        if (value instanceof Int whole) {
            return HclNumber.written(whole.toBigInteger()).withOrigin(value.origin());
        }
        if (value instanceof Real real) {
            double number = real.toDouble();
            return (number == 0 || !Double.isFinite(number)
                            ? HclNumber.fromDouble(number)
                            : HclNumber.written(Printing.shortest(number)))
                    .withOrigin(value.origin());
        }
        if (value instanceof Dict dict) {
            Map<String, Hcl> entries = new HashMap<>();
            for (Map.Entry<Value, Value> entry : dict.entries()) {
                entries.put(HclConversion.toText(from(entry.getKey())), from(entry.getValue()));
            }
            return Hcl.object(entries);
        }
        if (value instanceof Sequence sequence) {
            Limit.ITEMS.check(sequence.size());
            List<Hcl> items = new ArrayList<>();
            for (Value item : sequence.iterate()) {
                items.add(from(item));
            }
            return Hcl.tuple(items);
        }
        if (value instanceof Omit) {
            throw Fault.evaluation("the variable is omit, which Terraform has no value for");
        }
        return Hcl.Text.of(Str.from(value));
    }

    /** A scalar as a variable holds it. */
    public static Value toVariable(Hcl scalar) {
        if (scalar instanceof HclNumber number) {
            return number.isWhole() ? Int.of(number.toBigInteger()) : Real.of(number.toDouble());
        }
        if (scalar instanceof Hcl.Flag flag) {
            return Bool.of(flag.value());
        }
        return scalar instanceof Hcl.Null ? None.NONE : Str.of(HclConversion.toText(scalar));
    }

    /** The first warning that any of the values or their parts carries. */
    public static @Nullable Diagnostic firstCaveat(Collection<Hcl> values) {
        for (Hcl value : values) {
            Diagnostic caveat = value.origin().caveat() != null ? value.origin().caveat() : firstCaveat(value.parts());
            if (caveat != null) {
                return caveat;
            }
        }
        return null;
    }
}
