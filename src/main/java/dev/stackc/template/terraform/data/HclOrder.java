package dev.stackc.template.terraform.data;

import dev.stackc.source.Limit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Equality, and the order in which keys and the members of sets are visited. */
public final class HclOrder implements Comparator<String> {
    /** The order of UTF-8 bytes, in which Go compares strings. */
    public static final Comparator<String> CODE_POINTS = new HclOrder();

    private HclOrder() {}

    @Override
    public int compare(String left, String right) {
        int shorter = Math.min(left.length(), right.length());
        for (int i = 0; i < shorter; i++) {
            if (left.charAt(i) != right.charAt(i)) {
                return Integer.compare(left.codePointAt(i), right.codePointAt(i));
            }
        }
        return Integer.compare(left.length(), right.length());
    }

    /** Terraform's {@code ==}: nothing is converted, so a list never equals a tuple. */
    public static boolean same(Hcl left, Hcl right) {
        if (left instanceof Hcl.Null || right instanceof Hcl.Null) {
            return left instanceof Hcl.Null && right instanceof Hcl.Null;
        }
        if (left instanceof Hcl.Text text) {
            return right instanceof Hcl.Text other && text.text().equals(other.text());
        }
        if (left instanceof HclNumber number) {
            return right instanceof HclNumber other && number.isSameAs(other);
        }
        return left.parts().size() == right.parts().size()
                && left.type().equals(right.type())
                && fingerprint(left).equals(fingerprint(right));
    }

    /** A text that values of one type share only if they are equal. Sets of collections are sorted by it. */
    public static String fingerprint(Hcl value) {
        StringBuilder out = new StringBuilder();
        write(value, out);
        return out.toString();
    }

    static List<Hcl> sortedWithoutRepeats(Collection<Hcl> values) {
        Map<String, Hcl> unique = new TreeMap<>(CODE_POINTS);
        boolean hasNull = false;
        for (Hcl value : values) {
            if (value instanceof Hcl.Null) {
                hasNull = true;
            } else {
                unique.putIfAbsent(value instanceof Hcl.Text text ? text.text() : fingerprint(value), value);
            }
        }
        List<Hcl> sorted = new ArrayList<>(unique.values());
        if (!sorted.isEmpty() && sorted.get(0) instanceof HclNumber) {
            sorted.sort((left, right) -> ((HclNumber) left).compareWith((HclNumber) right));
        }
        if (hasNull) {
            sorted.add(
                    sorted.isEmpty()
                            ? Hcl.Null.UNTYPED
                            : new Hcl.Null(sorted.get(0).type()));
        }
        return sorted;
    }

    private static void write(Hcl value, StringBuilder out) {
        if (value instanceof Hcl.Text text) {
            quote(text.text(), out);
        } else if (value instanceof Hcl.Flag flag) {
            out.append(flag.value() ? 'T' : 'F');
        } else if (value instanceof HclNumber number) {
            out.append(number);
        } else if (value instanceof Hcl.Attributes map && map.isMap()) {
            out.append('{');
            for (Map.Entry<String, Hcl> entry : map.entries().entrySet()) {
                quote(entry.getKey(), out);
                write(entry.getValue(), out.append(':'));
                out.append(';');
            }
            out.append('}');
        } else if (value instanceof Hcl.Null) {
            out.append('~');
        } else {
            boolean uniform = value instanceof Hcl.Items items && !items.is(HclType.Kind.TUPLE);
            out.append(uniform ? '[' : '<');
            for (Hcl part : value.parts()) {
                write(part, out);
                out.append(';');
            }
            out.append(uniform ? ']' : '>');
        }
        Limit.STRING.check(out.length());
    }

    private static void quote(String text, StringBuilder out) {
        out.append('"')
                .append(text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\t", "\\t"))
                .append('"');
    }
}
