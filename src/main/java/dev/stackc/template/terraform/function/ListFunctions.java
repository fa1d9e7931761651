package dev.stackc.template.terraform.function;

import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclConversion;
import dev.stackc.template.terraform.data.HclNumber;
import dev.stackc.template.terraform.data.HclOrder;
import dev.stackc.template.terraform.data.HclType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The functions on lists and tuples. */
final class ListFunctions {
    static final String NAMES = " alltrue anytrue chunklist coalesce coalescelist compact concat contains distinct "
            + "element flatten index length matchkeys one range reverse slice sort ";

    /** Terraform's own bound. */
    private static final int LONGEST_RANGE = 1024;

    private ListFunctions() {}

    static Hcl call(Args args) {
        return switch (args.name()) {
            case "alltrue" -> Hcl.of(countTrue(args) == args.get(0).parts().size());
            case "anytrue" -> Hcl.of(countTrue(args) > 0);
            case "chunklist" -> chunk(args.exactly(2));
            case "coalesce" -> coalesce(args);
            case "coalescelist" -> coalesceLists(args);
            case "compact" ->
                Hcl.list(
                        HclType.STRING,
                        withoutBlanks(args.exactly(1).list(0, HclType.STRING).parts()));
            case "concat" -> concat(args.between(1, Args.UNLIMITED));
            case "contains" -> Hcl.of(position(args.exactly(2).items(0), args.get(1)) >= 0);
            case "distinct" -> distinct(args.exactly(1).list(0, HclType.ANY));
            case "element" -> element(args.exactly(2));
            case "flatten" -> Hcl.tuple(flatten(args.exactly(1).items(0), new ArrayList<>()));
            case "index" -> index(args.exactly(2));
            case "length" -> length(args.exactly(1));
            case "matchkeys" -> matchKeys(args.exactly(3));
            case "one" -> one(args.exactly(1));
            case "range" -> range(args.between(1, 3));
            case "reverse" -> reverse(args.exactly(1).items(0));
            case "slice" -> slice(args.exactly(3));
            case "sort" ->
                Hcl.strings(args.exactly(1).texts(0).stream()
                        .sorted(HclOrder.CODE_POINTS)
                        .toList());
            default -> throw args.unanswered();
        };
    }

    private static int countTrue(Args args) {
        int count = 0;
        for (Hcl item : args.exactly(1).list(0, HclType.BOOL).parts()) {
            count += item instanceof Hcl.Flag flag && flag.value() ? 1 : 0;
        }
        return count;
    }

    private static Hcl chunk(Args args) {
        Hcl.Items list = args.list(0, HclType.ANY);
        int count = list.parts().size();
        if (args.integer(1) < 0) {
            throw args.wrong(1, "must not be negative");
        }
        int size = args.integer(1) == 0 ? count : (int) Math.min(count, args.integer(1));
        List<Hcl> chunks = new ArrayList<>();
        for (int start = 0; start < count; start += size) {
            chunks.add(list.with(list.parts().subList(start, Math.min(count, start + size))));
        }
        return Hcl.list(list.type(), chunks);
    }

    private static Hcl coalesce(Args args) {
        HclType type = HclConversion.commonType(args.values(), "the arguments of coalesce");
        List<Hcl> present = withoutBlanks(args.values());
        if (present.isEmpty()) {
            throw args.fail("got only nulls and empty strings");
        }
        return HclConversion.convert(present.get(0), type);
    }

    private static List<Hcl> withoutBlanks(List<Hcl> values) {
        List<Hcl> kept = new ArrayList<>();
        for (Hcl value : values) {
            if (!(value instanceof Hcl.Null)
                    && !(value instanceof Hcl.Text text && text.text().isEmpty())) {
                kept.add(value);
            }
        }
        return kept;
    }

    private static Hcl coalesceLists(Args args) {
        Hcl first = null;
        for (int i = 0; i < args.size(); i++) {
            boolean absent = args.nullable(i) instanceof Hcl.Null
                    && args.nullable(i).type().kind() == HclType.Kind.LIST;
            if (!absent && !args.ordered(i).parts().isEmpty() && first == null) {
                first = args.get(i);
            }
        }
        if (first == null) {
            throw args.fail("got no list with an item in it");
        }
        return first;
    }

    /** Lists that have a type in common give a list, and anything else a tuple. */
    private static Hcl concat(Args args) {
        List<Hcl> all = new ArrayList<>();
        boolean onlyLists = true;
        for (int i = 0; i < args.size(); i++) {
            all.addAll(args.ordered(i).parts());
            onlyLists &= args.ordered(i).is(HclType.Kind.LIST);
        }
        HclType common = onlyLists ? HclType.unify(HclType.ofEach(args.values())) : null;
        return common == null ? Hcl.tuple(all) : HclConversion.convert(Hcl.tuple(all), common);
    }

    private static int position(Hcl.Items items, Hcl wanted) {
        for (int i = 0; i < items.parts().size(); i++) {
            Hcl item = items.parts().get(i);
            // The weights spare a walk through a large value for each small item.
            if ((item.parts().isEmpty() || wanted.weight() <= item.weight() * 64) && HclOrder.same(item, wanted)) {
                return i;
            }
        }
        return -1;
    }

    private static Hcl distinct(Hcl.Items list) {
        Map<String, Hcl> unique = new LinkedHashMap<>();
        for (Hcl item : list.parts()) {
            unique.putIfAbsent(HclOrder.fingerprint(item), item);
        }
        return list.with(List.copyOf(unique.values()));
    }

    private static Hcl element(Args args) {
        List<Hcl> items = args.ordered(0).parts();
        if (items.isEmpty()) {
            throw args.wrong(0, "must not be empty");
        }
        return items.get(Math.floorMod(args.integer(1), items.size()));
    }

    private static List<Hcl> flatten(Hcl.Items items, List<Hcl> flat) {
        for (Hcl item : items.parts()) {
            if (item instanceof Hcl.Items inner) {
                flatten(inner, flat);
            } else {
                flat.add(item);
            }
        }
        return flat;
    }

    private static Hcl index(Args args) {
        int position = position(args.ordered(0), args.get(1));
        if (position < 0) {
            throw args.fail("does not find the value in the list");
        }
        return HclNumber.counted(position);
    }

    private static Hcl length(Args args) {
        Hcl value = args.get(0);
        if (value instanceof HclNumber || value instanceof Hcl.Flag) {
            throw args.wrongType(0, "a string or a collection");
        }
        return HclNumber.counted(
                value instanceof Hcl.Text text
                        ? Graphemes.count(text.text())
                        : value.parts().size());
    }

    private static Hcl matchKeys(Args args) {
        Hcl.Items values = args.list(0, HclType.ANY);
        List<Hcl> lists = List.of(args.list(1, HclType.ANY), args.list(2, HclType.ANY));
        HclType type = HclConversion.commonType(lists, "the keys and the search set");
        if (values.parts().size() != lists.get(0).parts().size()) {
            throw args.fail("needs as many keys as values");
        }
        Set<String> searched = new HashSet<>();
        for (Hcl key : HclConversion.convert(lists.get(1), type).parts()) {
            searched.add(HclOrder.fingerprint(key));
        }
        List<Hcl> matched = new ArrayList<>();
        Iterator<Hcl> keys = HclConversion.convert(lists.get(0), type).parts().iterator();
        for (Hcl value : values.parts()) {
            if (searched.contains(HclOrder.fingerprint(keys.next()))) {
                matched.add(value);
            }
        }
        return values.with(matched);
    }

    private static Hcl one(Args args) {
        Hcl.Items items = args.items(0);
        if (items.parts().size() > 1) {
            throw args.wrong(0, "must have one item or none");
        }
        return items.parts().isEmpty()
                ? new Hcl.Null(items.element())
                : items.parts().get(0);
    }

    private static Hcl range(Args args) {
        HclNumber start = args.size() == 1 ? HclNumber.counted(0) : args.number(0);
        HclNumber end = args.number(args.size() == 1 ? 0 : 1);
        HclNumber step = args.size() == 3 ? args.number(2) : HclNumber.counted(end.compareWith(start) < 0 ? -1 : 1);
        int direction = step.signum() < 0 ? -1 : 1;
        if (end.compareWith(start) * direction < 0) {
            throw args.fail("needs a step that leads from its start to its end");
        }
        List<Hcl> numbers = new ArrayList<>();
        for (HclNumber next = start; end.compareWith(next) * direction > 0; next = next.plus(step)) {
            if (numbers.size() == LONGEST_RANGE) {
                throw args.fail("gives at most " + LONGEST_RANGE + " numbers");
            }
            numbers.add(next);
        }
        return Hcl.list(HclType.NUMBER, numbers);
    }

    private static Hcl reverse(Hcl.Items items) {
        List<Hcl> reversed = new ArrayList<>(items.parts());
        Collections.reverse(reversed);
        return items.with(reversed);
    }

    private static Hcl slice(Args args) {
        Hcl.Items items = args.ordered(0);
        long start = args.integer(1);
        long end = args.integer(2);
        if (start < 0 || start > end || end > items.parts().size()) {
            throw args.fail("needs a start and an end in order, from 0 to "
                    + items.parts().size());
        }
        return items.with(items.parts().subList((int) start, (int) end));
    }
}
