package dev.stackc.template.terraform.data;

import dev.stackc.source.Limit;
import dev.stackc.source.Spelling;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.value.Origin;
import dev.stackc.value.Str;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A value of Terraform's language. Immutable; compare values with {@link HclOrder#same}. */
public sealed interface Hcl permits Hcl.Text, HclNumber, Hcl.Flag, Hcl.Null, Hcl.Items, Hcl.Attributes {

    HclType type();

    /** For messages. It never shows the value, which may be secret. */
    default String describe() {
        return type().kind().phrase();
    }

    default Origin origin() {
        return Origin.UNKNOWN;
    }

    /** About how much work it is to visit all of it. Parts may be shared, so memory alone would not bound that. */
    default long weight() {
        return 1;
    }

    default int depth() {
        return 0;
    }

    /** The items of a sequence or the values of a mapping; nothing for a scalar. */
    default Collection<Hcl> parts() {
        return List.of();
    }

    static Text of(String text) {
        return Text.of(Str.of(text));
    }

    static Flag of(boolean value) {
        return new Flag(value, Origin.UNKNOWN);
    }

    static Items tuple(List<? extends Hcl> items) {
        return new Items(HclType.Kind.TUPLE, HclType.ANY, items);
    }

    static Items list(HclType element, List<? extends Hcl> items) {
        return new Items(HclType.Kind.LIST, element, items);
    }

    static Items strings(Collection<String> texts) {
        List<Hcl> items = new ArrayList<>();
        for (String text : texts) {
            items.add(of(text));
        }
        return list(HclType.STRING, items);
    }

    static Items set(HclType element, Collection<Hcl> items) {
        return new Items(HclType.Kind.SET, element, HclOrder.sortedWithoutRepeats(items));
    }

    static Attributes object(Map<String, ? extends Hcl> entries) {
        return new Attributes(HclType.Kind.OBJECT, HclType.ANY, entries);
    }

    static Attributes map(HclType element, Map<String, ? extends Hcl> entries) {
        return new Attributes(HclType.Kind.MAP, element, entries);
    }

    private static long weigh(Collection<Hcl> parts) {
        long weight = 1;
        for (Hcl part : parts) {
            weight += part.weight();
        }
        Limit.YAML_NODES.check(weight);
        return weight;
    }

    private static int depthAround(Collection<Hcl> parts) {
        int deepest = 0;
        for (Hcl part : parts) {
            deepest = Math.max(deepest, part.depth());
        }
        Limit.NESTING.check(deepest + 1L);
        return deepest + 1;
    }

    /** A string, with its source map and origin. */
    record Text(Str string) implements Hcl {
        /** Terraform keeps every string in Unicode's composed form. */
        public static Text of(Str string) {
            String text = string.text();
            for (int i = 0; i < text.length(); i++) {
                if (text.charAt(i) >= 0x300) {
                    String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
                    return new Text(
                            composed.equals(text) ? string : Str.of(composed).withOrigin(string.origin()));
                }
            }
            return new Text(string);
        }

        public String text() {
            return string.text();
        }

        @Override
        public HclType type() {
            return HclType.STRING;
        }

        @Override
        public Origin origin() {
            return string.origin();
        }

        @Override
        public long weight() {
            return 1L + text().length() / 32;
        }
    }

    /** {@code true} or {@code false}. */
    record Flag(boolean value, @Override Origin origin) implements Hcl {
        @Override
        public HclType type() {
            return HclType.BOOL;
        }
    }

    /** An absent value, which may still have a type. */
    record Null(@Override HclType type) implements Hcl {
        public static final Null UNTYPED = new Null(HclType.ANY);

        @Override
        public String describe() {
            return "null";
        }
    }

    /** A tuple, a list or a set. */
    final class Items implements Hcl {
        private final HclType.Kind kind;
        private final HclType element;
        private final List<Hcl> items;
        private final long weight;
        private final int depth;

        Items(HclType.Kind kind, HclType element, List<? extends Hcl> items) {
            Limit.ITEMS.check(items.size());
            this.kind = kind;
            this.element = element;
            this.items = List.copyOf(items);
            this.weight = weigh(this.items);
            this.depth = depthAround(this.items);
        }

        public boolean is(HclType.Kind wanted) {
            return kind == wanted;
        }

        /** The type of every item; any type for a tuple. */
        public HclType element() {
            return element;
        }

        /** Other items of the same type: a tuple stays one, and a set becomes a list. */
        public Items with(List<Hcl> others) {
            return kind == HclType.Kind.TUPLE ? tuple(others) : list(element, others);
        }

        @Override
        public List<Hcl> parts() {
            return items;
        }

        @Override
        public HclType type() {
            return kind == HclType.Kind.TUPLE
                    ? new HclType(kind, HclType.ofEach(items), List.of())
                    : HclType.collection(kind, element);
        }

        @Override
        public String describe() {
            return kind.phrase();
        }

        @Override
        public long weight() {
            return weight;
        }

        @Override
        public int depth() {
            return depth;
        }
    }

    /** An object or a map, sorted by key. */
    final class Attributes implements Hcl {
        private final HclType.Kind kind;
        private final HclType element;
        private final Map<String, Hcl> entries;
        private final long weight;
        private final int depth;

        Attributes(HclType.Kind kind, HclType element, Map<String, ? extends Hcl> given) {
            Map<String, Hcl> sorted = new TreeMap<>(HclOrder.CODE_POINTS);
            sorted.putAll(given);
            long keys = 0;
            for (String key : sorted.keySet()) {
                keys += key.length() / 32;
            }
            this.kind = kind;
            this.element = element;
            this.entries = Collections.unmodifiableMap(sorted);
            this.weight = keys + weigh(sorted.values());
            this.depth = depthAround(sorted.values());
        }

        public boolean isMap() {
            return kind == HclType.Kind.MAP;
        }

        /** The type of every value; any type for an object. */
        public HclType element() {
            return element;
        }

        public Map<String, Hcl> entries() {
            return entries;
        }

        /** The value of a key that must be there. */
        public Hcl get(String key) {
            Hcl value = entries.get(key);
            if (value == null) {
                throw TemplateUndefined.RULE
                        .fault((isMap() ? "the map has no key \"" : "the object has no attribute \"") + key + "\"")
                        .note(Spelling.hint(key, entries.size() <= 1000 ? entries.keySet() : Set.of()));
            }
            return value;
        }

        @Override
        public Collection<Hcl> parts() {
            return entries.values();
        }

        @Override
        public HclType type() {
            return isMap()
                    ? HclType.collection(kind, element)
                    : new HclType(kind, HclType.ofEach(parts()), List.copyOf(entries.keySet()));
        }

        @Override
        public String describe() {
            return kind.phrase();
        }

        @Override
        public long weight() {
            return weight;
        }

        @Override
        public int depth() {
            return depth;
        }
    }
}
