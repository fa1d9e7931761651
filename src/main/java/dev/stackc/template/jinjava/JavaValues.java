package dev.stackc.template.jinjava;

import com.hubspot.jinjava.interpret.NullValue;
import com.hubspot.jinjava.objects.Namespace;
import com.hubspot.jinjava.objects.SafeString;
import com.hubspot.jinjava.objects.collections.PyList;
import com.hubspot.jinjava.objects.collections.PyMap;
import com.hubspot.jinjava.objects.date.PyishDate;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Real;
import dev.stackc.value.Sequence;
import dev.stackc.value.Slot;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZonedDateTime;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Carries values to Jinjava and back. Lists and dicts cross as live views, so their items stay unread until needed. */
final class JavaValues {
    private @Nullable Object lastObject;
    private Value lastValue = None.NONE;

    /** An object of ours that Jinjava has no type for. */
    record Held(HostObject value) {
        @Override
        public String toString() {
            return value.str();
        }
    }

    /** An object of Jinjava's that we have no type for, such as its loop or a date. */
    private record Foreign(Object object) implements HostObject {
        @Override
        public String typeName() {
            return object.getClass().getSimpleName();
        }

        @Override
        public String repr() {
            return object instanceof PyishDate || object instanceof ZonedDateTime
                    ? object.toString()
                    : HostObject.super.repr();
        }
    }

    /** Fails on an undefined value. */
    @Nullable
    Object toJava(Value value) {
        lastObject = convert(Undefined.require(value));
        lastValue = value;
        return lastObject;
    }

    private @Nullable Object convert(Value value) {
        if (value instanceof Str string) {
            return string.isMarkup() ? new SafeString(string.text()) : string.text();
        } else if (value instanceof Bool) {
            return value.truthy();
        } else if (value instanceof Int number) {
            BigInteger whole = number.toBigInteger();
            return whole.bitLength() < Long.SIZE ? (Object) whole.longValue() : whole;
        } else if (value instanceof Real number) {
            return number.toDouble();
        } else if (value instanceof Sequence items) {
            return new PyList(new ListView(items));
        } else if (value instanceof Dict dict) {
            return new PyMap(new DictView(dict).withTextKeys());
        } else if (value instanceof Foreign foreign) {
            return foreign.object();
        }
        return value instanceof HostObject object ? new Held(object) : null;
    }

    /** What has just crossed and comes straight back is the same value, with its origin and source map. */
    @SuppressWarnings("ReferenceEquality") // An equal string from elsewhere has another origin.
    Value toValue(@Nullable Object object) {
        return object != null && object == lastObject ? lastValue : convert(object, 0, new Budget());
    }

    /** After an operator, whose result may be the very {@code Boolean} that crossed last. */
    void forget() {
        lastObject = null;
    }

    private Value convert(@Nullable Object object, int depth, Budget budget) {
        Limit.NESTING.check(depth);
        budget.spend(10);
        if (object instanceof Namespace) {
            return new Foreign(object);
        } else if (object instanceof PyList list) {
            return convert(list.toList(), depth, budget);
        } else if (object instanceof PyMap map) {
            return convert(map.toMap(), depth, budget);
        } else if (object instanceof ListView view) {
            return view.items;
        } else if (object instanceof DictView view) {
            return view.dict;
        } else if (object instanceof Map<?, ?> map) {
            Dict dict = new Dict();
            map.forEach((key, item) -> dict.put(convert(key, depth + 1, budget), convert(item, depth + 1, budget)));
            return dict;
        } else if (object instanceof Collection<?> items) {
            return new ListValue(
                    items.stream().map(item -> convert(item, depth + 1, budget)).toList());
        } else if (object instanceof Object[] items) {
            return convert(Arrays.asList(items), depth, budget);
        } else if (object instanceof Map.Entry<?, ?> entry) {
            return new Tuple(
                    List.of(convert(entry.getKey(), depth + 1, budget), convert(entry.getValue(), depth + 1, budget)),
                    List.of("key", "value"));
        }
        return scalar(object);
    }

    private static Value scalar(@Nullable Object object) {
        if (object == null || object instanceof NullValue) {
            return None.NONE;
        } else if (object instanceof CharSequence || object instanceof Character) {
            return Str.of(object.toString());
        } else if (object instanceof SafeString safe) {
            return Str.markup(safe.getValue());
        } else if (object instanceof Boolean truth) {
            return Bool.of(truth);
        } else if (object instanceof BigInteger number) {
            return Int.of(number);
        } else if (object instanceof BigDecimal number && number.scale() == 0) {
            return Int.of(number.toBigInteger());
        } else if (object instanceof Number number) {
            boolean whole = !(object instanceof Double || object instanceof Float || object instanceof BigDecimal);
            return whole ? Int.of(number.longValue()) : Real.of(Double.parseDouble(number.toString()));
        }
        return object instanceof Held held ? held.value() : new Foreign(object);
    }

    private final class ListView extends AbstractList<@Nullable Object> {
        private final Sequence items;

        ListView(Sequence items) {
            this.items = items;
        }

        @Override
        public @Nullable Object get(int index) {
            return toJava(items.get(index));
        }

        @Override
        public int size() {
            return items.size();
        }

        @Override
        public @Nullable Object set(int index, @Nullable Object item) {
            return toJava(slots().set(index, toValue(item)).force());
        }

        @Override
        public void add(int index, @Nullable Object item) {
            Limit.ITEMS.check(size() + 1L);
            slots().add(index, toValue(item));
        }

        @Override
        public boolean addAll(Collection<? extends @Nullable Object> more) {
            return super.addAll(new ArrayList<>(more));
        }

        @Override
        public void clear() {
            slots().clear();
        }

        @Override
        public @Nullable Object remove(int index) {
            return toJava(slots().remove(index).force());
        }

        private List<Slot> slots() {
            if (items instanceof ListValue list) {
                return list.slots();
            }
            throw Fault.evaluation(items.describe() + " cannot be changed");
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return items.equals(toValue(other));
        }

        @Override
        public int hashCode() {
            return items.hashCode();
        }

        @Override
        public String toString() {
            return items.repr();
        }
    }

    private final class DictView extends AbstractMap<@Nullable Object, @Nullable Object> {
        private final Dict dict;

        DictView(Dict dict) {
            this.dict = dict;
        }

        @SuppressWarnings("unchecked") // Jinjava declares string keys, and itself stores any.
        Map<String, Object> withTextKeys() {
            return (Map<String, Object>) (Map<?, ?>) this;
        }

        @Override
        public boolean containsKey(@Nullable Object key) {
            return dict.containsKey(toValue(key));
        }

        @Override
        public @Nullable Object get(@Nullable Object key) {
            Value value = dict.get(toValue(key));
            return value == null ? null : toJava(value);
        }

        @Override
        public @Nullable Object put(@Nullable Object key, @Nullable Object value) {
            Object before = get(key);
            dict.put(toValue(key), toValue(value));
            return before;
        }

        @Override
        public @Nullable Object remove(@Nullable Object key) {
            Value value = dict.remove(toValue(key));
            return value == null ? null : toJava(value);
        }

        @Override
        public void clear() {
            dict.slots().clear();
        }

        @Override
        public Set<Entry<@Nullable Object, @Nullable Object>> entrySet() {
            return new AbstractSet<>() {
                @Override
                public Iterator<Entry<@Nullable Object, @Nullable Object>> iterator() {
                    return dict.entries().stream().map(DictView.this::entry).iterator();
                }

                @Override
                public int size() {
                    return dict.size();
                }
            };
        }

        private Entry<@Nullable Object, @Nullable Object> entry(Entry<Value, Value> entry) {
            return new SimpleImmutableEntry<>(toJava(entry.getKey()), toJava(entry.getValue()));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return dict.equals(toValue(other));
        }

        @Override
        public int hashCode() {
            return dict.hashCode();
        }

        @Override
        public String toString() {
            return dict.repr();
        }
    }
}
