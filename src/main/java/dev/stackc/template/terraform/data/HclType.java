package dev.stackc.template.terraform.data;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A type of Terraform's language.
 *
 * @param parts the one element type of a collection, or a type for each item of a tuple or attribute of an object
 * @param names an object's attributes, sorted
 */
public record HclType(Kind kind, List<HclType> parts, List<String> names) {
    /** The type of a bare {@code null}, and of the elements of an empty collection. */
    public static final HclType ANY = new HclType(Kind.ANY, List.of(), List.of());

    public static final HclType STRING = new HclType(Kind.STRING, List.of(), List.of());
    public static final HclType NUMBER = new HclType(Kind.NUMBER, List.of(), List.of());
    public static final HclType BOOL = new HclType(Kind.BOOL, List.of(), List.of());

    /** The outermost shape of a type. */
    public enum Kind {
        ANY,
        STRING,
        NUMBER,
        BOOL,
        LIST,
        SET,
        TUPLE,
        MAP,
        OBJECT;

        public String phrase() {
            return this == ANY ? "any value" : (this == OBJECT ? "an " : "a ") + name().toLowerCase(Locale.ROOT);
        }
    }

    public static HclType collection(Kind kind, HclType element) {
        return new HclType(kind, List.of(element), List.of());
    }

    public boolean isSequence() {
        return kind == Kind.LIST || kind == Kind.SET || kind == Kind.TUPLE;
    }

    public static List<HclType> ofEach(Collection<Hcl> values) {
        List<HclType> types = new ArrayList<>();
        for (Hcl value : values) {
            types.add(value.type());
        }
        return types;
    }

    /** The one type that all of them convert to, or null where there is none. */
    public static @Nullable HclType unify(List<HclType> given) {
        List<HclType> types = new ArrayList<>();
        Set<Kind> kinds = EnumSet.noneOf(Kind.class);
        for (HclType type : given) {
            if (type.kind != Kind.ANY) {
                types.add(type);
                kinds.add(type.kind);
            }
        }
        if (types.isEmpty()) {
            return ANY;
        }
        if (EnumSet.of(Kind.STRING, Kind.NUMBER, Kind.BOOL).containsAll(kinds)) {
            return kinds.size() == 1 ? types.get(0) : kinds.contains(Kind.STRING) ? STRING : null;
        }
        if (haveOneShape(types)) {
            return unifyByPosition(types);
        }
        boolean keyed = EnumSet.of(Kind.MAP, Kind.OBJECT).containsAll(kinds);
        if (!keyed && !EnumSet.of(Kind.LIST, Kind.SET, Kind.TUPLE).containsAll(kinds)) {
            return null;
        }
        List<HclType> elements = new ArrayList<>();
        for (HclType type : types) {
            elements.addAll(type.parts);
        }
        HclType element = unify(elements);
        Kind kind = keyed ? Kind.MAP : kinds.contains(Kind.SET) && !kinds.contains(Kind.LIST) ? Kind.SET : Kind.LIST;
        return element == null ? null : collection(kind, element);
    }

    private static boolean haveOneShape(List<HclType> types) {
        HclType first = types.get(0);
        for (HclType type : types) {
            if (type.kind != first.kind || type.parts.size() != first.parts.size() || !type.names.equals(first.names)) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable HclType unifyByPosition(List<HclType> types) {
        HclType first = types.get(0);
        List<HclType> parts = new ArrayList<>();
        for (int i = 0; i < first.parts.size(); i++) {
            List<HclType> column = new ArrayList<>();
            for (HclType type : types) {
                column.add(type.parts.get(i));
            }
            HclType part = unify(column);
            if (part == null) {
                return null;
            }
            parts.add(part);
        }
        return new HclType(first.kind, parts, first.names);
    }

    // Written out because the generated methods link through invokedynamic, which slows start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HclType type
                && kind == type.kind
                && parts.equals(type.parts)
                && names.equals(type.names);
    }

    @Override
    public int hashCode() {
        return kind.name().hashCode() * 31 + parts.hashCode();
    }
}
