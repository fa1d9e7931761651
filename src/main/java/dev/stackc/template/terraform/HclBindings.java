package dev.stackc.template.terraform;

import dev.stackc.source.Fault;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclNumber;
import dev.stackc.template.terraform.data.HclType;
import dev.stackc.template.terraform.syntax.HclExpr;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The variables of the {@code for} loops around an expression, innermost first. */
record HclBindings(String name, Hcl value, @Nullable HclBindings outer) {
    /** One pass of a loop each, in order. A set's key is its member, and a list's the index. */
    static List<HclBindings> passes(HclExpr.Iteration iteration, Hcl collection, @Nullable HclBindings outer) {
        if (!(collection instanceof Hcl.Items) && !(collection instanceof Hcl.Attributes)) {
            throw Fault.evaluation("cannot loop over " + collection.describe())
                    .orAt(iteration.collection().span());
        }
        Iterator<String> keys = collection instanceof Hcl.Attributes keyed
                ? keyed.entries().keySet().iterator()
                : null;
        boolean isSet = collection instanceof Hcl.Items items && items.is(HclType.Kind.SET);
        List<HclBindings> passes = new ArrayList<>();
        for (Hcl value : collection.parts()) {
            HclBindings around = outer;
            if (iteration.keyName() != null) {
                Hcl key = keys != null ? Hcl.of(keys.next()) : isSet ? value : HclNumber.counted(passes.size());
                around = new HclBindings(iteration.keyName(), key, outer);
            }
            passes.add(new HclBindings(iteration.valueName(), value, around));
        }
        return passes;
    }

    static @Nullable Hcl find(@Nullable HclBindings innermost, String name) {
        for (HclBindings each = innermost; each != null; each = each.outer) {
            if (each.name.equals(name)) {
                return each.value;
            }
        }
        return null;
    }
}
