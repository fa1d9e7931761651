package dev.stackc.template.terraform.function;

import dev.stackc.source.Limit;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclConversion;
import dev.stackc.template.terraform.data.HclOrder;
import dev.stackc.template.terraform.data.HclType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The functions on sets. */
final class SetFunctions {
    static final String NAMES = " setintersection setproduct setsubtract setunion ";

    private SetFunctions() {}

    static Hcl call(Args args) {
        return switch (args.name()) {
            case "setproduct" -> product(args.between(2, Args.UNLIMITED));
            case "setsubtract" -> combine(args.exactly(2));
            default -> combine(args.between(1, Args.UNLIMITED));
        };
    }

    private static Hcl combine(Args args) {
        List<Hcl> lists = new ArrayList<>();
        for (int i = 0; i < args.size(); i++) {
            lists.add(args.list(i, HclType.ANY));
        }
        HclType element = HclConversion.commonType(lists, "the sets").parts().get(0);
        Map<String, Hcl> result = members(lists.get(0), element);
        for (Hcl list : lists.subList(1, lists.size())) {
            Map<String, Hcl> other = members(list, element);
            switch (args.name()) {
                case "setunion" -> result.putAll(other);
                case "setintersection" -> result.keySet().retainAll(other.keySet());
                default -> result.keySet().removeAll(other.keySet());
            }
        }
        return Hcl.set(element, result.values());
    }

    private static Map<String, Hcl> members(Hcl list, HclType element) {
        Map<String, Hcl> members = new LinkedHashMap<>();
        for (Hcl member : HclConversion.each(list.parts(), element)) {
            members.put(HclOrder.fingerprint(member), member);
        }
        return members;
    }

    /** A list where every argument has an order, and a set otherwise. */
    private static Hcl product(Args args) {
        List<Hcl.Items> factors = new ArrayList<>();
        List<HclType> types = new ArrayList<>();
        boolean ordered = true;
        long count = 1;
        for (int i = 0; i < args.size(); i++) {
            Hcl.Items factor = args.list(i, HclType.ANY);
            factors.add(factor);
            types.add(factor.element());
            ordered &= !args.items(i).is(HclType.Kind.SET);
            count = Math.min(Integer.MAX_VALUE, count * factor.parts().size());
        }
        Limit.YAML_NODES.check(count * factors.size());
        List<Hcl> rows = new ArrayList<>();
        for (int row = 0; row < count; row++) {
            Hcl[] cells = new Hcl[factors.size()];
            int rest = row;
            for (int column = cells.length - 1; column >= 0; column--) {
                List<Hcl> choices = factors.get(column).parts();
                cells[column] = choices.get(rest % choices.size());
                rest /= choices.size();
            }
            rows.add(Hcl.tuple(Arrays.asList(cells)));
        }
        Hcl.Items product = Hcl.list(new HclType(HclType.Kind.TUPLE, types, List.of()), rows);
        return ordered ? product : Hcl.set(product.element(), rows);
    }
}
