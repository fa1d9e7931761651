package dev.stackc.python;

import dev.stackc.source.Fault;
import dev.stackc.value.Arguments;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Tuple;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The methods of Python's {@code dict}. Ansible turns the views of keys, values and items into lists. */
public final class DictMethods {
    static final Set<String> NAMES = Set.of(
            "clear", "copy", "fromkeys", "get", "items", "keys", "pop", "popitem", "setdefault", "update", "values");

    private DictMethods() {}

    static Value call(Dict self, String name, Arguments arguments) {
        return switch (name) {
            case "get", "setdefault" ->
                get(
                        self,
                        name,
                        self.isLiteral()
                                ? arguments.bindPositional(name, "key", "default")
                                : arguments.bind(name, "key", "default"));
            case "pop" -> pop(self, arguments.bindPositional(name, "key", "default"));
            case "fromkeys" -> fromKeys(arguments.bindPositional(name, "iterable", "value"));
            case "update" -> {
                update(self, name, arguments);
                yield None.NONE;
            }
            default -> {
                arguments.bind(name);
                yield withoutArguments(self, name);
            }
        };
    }

    private static Value withoutArguments(Dict self, String name) {
        return switch (name) {
            case "items" -> items(self);
            case "keys" -> new ListValue(self.iterate());
            case "values" ->
                new ListValue(defined(self).stream().map(Map.Entry::getValue).toList());
            case "copy" -> self.copy();
            case "popitem" -> popItem(self);
            default -> {
                self.slots().clear();
                yield None.NONE;
            }
        };
    }

    /** The pairs of key and value. */
    public static ListValue items(Dict dict) {
        ListValue items = new ListValue();
        for (Map.Entry<Value, Value> entry : defined(dict)) {
            items.add(Tuple.of(entry.getKey(), entry.getValue()));
        }
        return items;
    }

    private static List<Map.Entry<Value, Value>> defined(Dict dict) {
        List<Map.Entry<Value, Value>> entries = dict.entries();
        for (Map.Entry<Value, Value> entry : entries) {
            Undefined.require(entry.getValue());
        }
        return entries;
    }

    /** Adds what {@code dict(...)} and {@code update(...)} take: a dict or pairs, then named values. */
    public static Dict update(Dict self, String callee, Arguments arguments) {
        Value source = new Arguments(arguments.positional(), Map.of())
                .bind(callee, "other")
                .get("other", new Dict());
        if (source instanceof Dict other) {
            for (Map.Entry<Value, Value> entry : defined(other)) {
                self.put(entry.getKey(), entry.getValue());
            }
        } else {
            for (Value pair : source.iterate()) {
                List<Value> parts = pair.iterate();
                if (parts.size() != 2) {
                    throw Fault.evaluation(callee + " needs pairs, but an item has the length " + parts.size());
                }
                self.put(parts.get(0), parts.get(1));
            }
        }
        arguments.named().forEach(self::put);
        return self;
    }

    private static Value get(Dict self, String name, Parameters given) {
        Value found = self.get(given.get("key"));
        if (found != null) {
            return found;
        }
        Value fallback = given.get("default", None.NONE);
        if (name.equals("setdefault")) {
            self.put(given.get("key"), fallback);
        }
        return fallback;
    }

    private static Value pop(Dict self, Parameters given) {
        Value found = self.remove(given.get("key"));
        if (found == null && !given.has("default")) {
            throw Fault.evaluation("the dict has no key " + given.get("key").repr() + " to pop");
        }
        return found != null ? found : given.get("default");
    }

    private static Value popItem(Dict self) {
        if (self.size() == 0) {
            throw Fault.evaluation("cannot pop an item from an empty dict");
        }
        Value key = self.iterate().get(self.size() - 1);
        return Tuple.of(key, Objects.requireNonNull(self.remove(key)));
    }

    private static Dict fromKeys(Parameters given) {
        Dict dict = new Dict();
        for (Value key : given.get("iterable").iterate()) {
            dict.put(key, given.get("value", None.NONE));
        }
        return dict;
    }
}
