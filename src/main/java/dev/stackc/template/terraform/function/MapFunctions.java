package dev.stackc.template.terraform.function;

import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclConversion;
import dev.stackc.template.terraform.data.HclType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The functions on maps and objects. */
final class MapFunctions {
    static final String NAMES = " keys lookup merge transpose values zipmap ";

    private MapFunctions() {}

    static Hcl call(Args args) {
        return switch (args.name()) {
            case "keys", "values" ->
                side(args.exactly(1).attributes(0), args.name().equals("keys"));
            case "lookup" -> lookup(args.between(2, 3));
            case "merge" -> merge(args);
            case "transpose" -> transpose(args.exactly(1));
            case "zipmap" -> zip(args.exactly(2));
            default -> throw args.unanswered();
        };
    }

    private static Hcl side(Hcl.Attributes source, boolean keys) {
        List<Hcl> items = keys ? Hcl.strings(source.entries().keySet()).parts() : List.copyOf(source.parts());
        return source.isMap() ? Hcl.list(keys ? HclType.STRING : source.element(), items) : Hcl.tuple(items);
    }

    private static Hcl lookup(Args args) {
        Hcl.Attributes source = args.attributes(0);
        if (args.size() == 2) {
            return source.get(args.text(1));
        }
        return source.entries().getOrDefault(args.text(1), HclConversion.convert(args.nullable(2), source.element()));
    }

    private static Hcl merge(Args args) {
        Map<String, Hcl> merged = new HashMap<>();
        Set<HclType> types = new HashSet<>();
        for (int i = 0; i < args.size(); i++) {
            if (!(args.nullable(i) instanceof Hcl.Null)) {
                Hcl.Attributes source = args.attributes(i);
                merged.putAll(source.entries());
                types.add(source.isMap() ? source.type() : HclType.ANY);
            }
        }
        HclType type = types.size() == 1 ? types.iterator().next() : HclType.ANY;
        return type.kind() == HclType.Kind.MAP ? Hcl.map(type.parts().get(0), merged) : Hcl.object(merged);
    }

    private static Hcl transpose(Args args) {
        HclType strings = HclType.collection(HclType.Kind.LIST, HclType.STRING);
        Hcl.Attributes source = (Hcl.Attributes) args.as(0, HclType.collection(HclType.Kind.MAP, strings));
        Map<String, List<String>> owners = new HashMap<>();
        for (Map.Entry<String, Hcl> entry : source.entries().entrySet()) {
            if (entry.getValue() instanceof Hcl.Null) {
                throw args.wrong(0, "must not hold null");
            }
            for (Hcl item : entry.getValue().parts()) {
                owners.computeIfAbsent(HclConversion.toText(item), _key -> new ArrayList<>())
                        .add(entry.getKey());
            }
        }
        Map<String, Hcl> transposed = new HashMap<>();
        owners.forEach((key, names) -> transposed.put(key, Hcl.strings(names)));
        return Hcl.map(strings, transposed);
    }

    private static Hcl zip(Args args) {
        List<String> keys = args.texts(0);
        Hcl.Items values = args.ordered(1);
        if (keys.size() != values.parts().size()) {
            throw args.fail("got " + keys.size() + " keys and " + values.parts().size() + " values");
        }
        Map<String, Hcl> zipped = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            zipped.put(keys.get(i), values.parts().get(i));
        }
        return values.is(HclType.Kind.LIST) ? Hcl.map(values.element(), zipped) : Hcl.object(zipped);
    }
}
