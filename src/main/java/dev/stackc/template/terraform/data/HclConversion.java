package dev.stackc.template.terraform.data;

import dev.stackc.source.Fault;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Terraform's automatic conversions. A value that does not convert is a fault without a place. */
public final class HclConversion {
    private HclConversion() {}

    public static Str toStr(Hcl value) {
        if (value instanceof Hcl.Text text) {
            return text.string();
        }
        if (value instanceof HclNumber number) {
            return Str.of(number.toString()).withOrigin(value.origin());
        }
        if (value instanceof Hcl.Flag flag) {
            return Str.of(Boolean.toString(flag.value())).withOrigin(value.origin());
        }
        throw mismatch("a string", value);
    }

    public static String toText(Hcl value) {
        return toStr(value).text();
    }

    public static HclNumber toNumber(Hcl value) {
        if (value instanceof HclNumber number) {
            return number;
        }
        HclNumber parsed = value instanceof Hcl.Text text ? HclNumber.parse(text.text()) : null;
        if (parsed == null) {
            throw value instanceof Hcl.Text
                    ? Fault.evaluation("expected a number, not a string that holds none")
                    : mismatch("a number", value);
        }
        return parsed;
    }

    public static boolean toBool(Hcl value) {
        if (value instanceof Hcl.Flag flag) {
            return flag.value();
        }
        if (!(value instanceof Hcl.Text text)) {
            throw mismatch("a bool", value);
        }
        return switch (text.text()) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw Fault.evaluation("expected a bool, not a string other than \"true\" or \"false\"");
        };
    }

    /** The one type of all the values, or a fault that says what must agree. */
    public static HclType commonType(Collection<Hcl> values, String what) {
        HclType type = HclType.unify(HclType.ofEach(values));
        if (type == null) {
            throw Fault.evaluation(what + " have no type in common");
        }
        return type;
    }

    public static Hcl convert(Hcl value, HclType type) {
        if (type.kind() == HclType.Kind.ANY) {
            return value;
        }
        if (value instanceof Hcl.Null) {
            return new Hcl.Null(type);
        }
        return switch (type.kind()) {
            case ANY -> value;
            case STRING -> value instanceof Hcl.Text ? value : new Hcl.Text(toStr(value));
            case NUMBER -> toNumber(value);
            case BOOL -> value instanceof Hcl.Flag ? value : Hcl.of(toBool(value));
            case LIST, SET, TUPLE -> toItems(value, type);
            case MAP, OBJECT -> toAttributes(value, type);
        };
    }

    private static Hcl.Items toItems(Hcl value, HclType type) {
        if (!(value instanceof Hcl.Items items)) {
            throw mismatch(type.kind().phrase(), value);
        }
        if (type.kind() == HclType.Kind.TUPLE) {
            return Hcl.tuple(byPosition(items.parts(), type));
        }
        HclType element = elementType(type, items.element(), items.parts());
        if (element.kind() == HclType.Kind.TUPLE || element.kind() == HclType.Kind.OBJECT) {
            for (Hcl item : items.parts()) {
                if (item instanceof Hcl.Null && item.type().kind() == HclType.Kind.ANY) {
                    throw Fault.evaluation("null and " + element.kind().phrase() + " cannot be items of one list");
                }
            }
        }
        List<Hcl> converted = each(items.parts(), element);
        return type.kind() == HclType.Kind.SET ? Hcl.set(element, converted) : Hcl.list(element, converted);
    }

    public static Hcl.Attributes toAttributes(Hcl value, HclType type) {
        if (!(value instanceof Hcl.Attributes attributes)) {
            throw mismatch(type.kind().phrase(), value);
        }
        boolean isMap = type.kind() == HclType.Kind.MAP;
        HclType element = isMap ? elementType(type, attributes.element(), value.parts()) : HclType.ANY;
        Iterator<Hcl> converted = (isMap ? each(value.parts(), element) : byPosition(value.parts(), type)).iterator();
        Map<String, Hcl> entries = new LinkedHashMap<>();
        for (String key : attributes.entries().keySet()) {
            entries.put(key, converted.next());
        }
        return isMap ? Hcl.map(element, entries) : Hcl.object(entries);
    }

    private static HclType elementType(HclType wanted, HclType present, Collection<Hcl> values) {
        HclType element = wanted.parts().get(0);
        if (element.kind() != HclType.Kind.ANY) {
            return element;
        }
        return present.kind() != HclType.Kind.ANY ? present : commonType(values, "the items");
    }

    public static List<Hcl> each(Collection<Hcl> values, HclType type) {
        List<Hcl> converted = new ArrayList<>();
        for (Hcl value : values) {
            converted.add(convert(value, type));
        }
        return converted;
    }

    private static List<Hcl> byPosition(Collection<Hcl> values, HclType type) {
        if (values.size() != type.parts().size()) {
            throw Fault.evaluation(
                    "expected " + type.kind().phrase() + " of " + type.parts().size() + " items");
        }
        List<Hcl> converted = new ArrayList<>();
        for (Hcl value : values) {
            converted.add(convert(value, type.parts().get(converted.size())));
        }
        return converted;
    }

    public static Fault mismatch(String expected, Hcl found) {
        return Fault.evaluation("expected " + expected + ", not " + found.describe());
    }
}
