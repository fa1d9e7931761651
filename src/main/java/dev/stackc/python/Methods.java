package dev.stackc.python;

import dev.stackc.source.Fault;
import dev.stackc.value.Arguments;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.ListValue;
import dev.stackc.value.Numeric;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the methods of strings, lists, tuples, dicts and numbers. */
public final class Methods {
    private static final Set<String> CHANGING = Set.of(
            "append",
            "clear",
            "extend",
            "insert",
            "pop",
            "popitem",
            "remove",
            "reverse",
            "setdefault",
            "sort",
            "update");

    private Methods() {}

    /** Whether a method of this name changes its list or dict. */
    public static boolean changesItsOwner(String name) {
        return CHANGING.contains(name);
    }

    /** The method bound to a value, or null where its type has none of that name. */
    public static @Nullable Value bind(Value self, String name) {
        return has(self, name) ? new Bound(self, name) : null;
    }

    private static boolean has(Value self, String name) {
        if (self instanceof Dict) {
            return DictMethods.NAMES.contains(name);
        }
        if (self instanceof Str string) {
            return StringMethods.NAMES.contains(name) || (string.isMarkup() && StringMethods.OF_MARKUP.contains(name));
        }
        if (self instanceof Sequence) {
            return ListMethods.OF_SEQUENCE.contains(name)
                    || (self instanceof ListValue && ListMethods.NAMES.contains(name));
        }
        return self instanceof Numeric number && NumberMethods.has(number, name);
    }

    /** A method and the value that it belongs to. */
    public record Bound(Value self, String name) implements HostObject {
        @Override
        public String typeName() {
            return "method";
        }

        @Override
        public boolean isCallable() {
            return true;
        }

        @Override
        public Value call(Arguments arguments) {
            if (self instanceof Dict dict) {
                return DictMethods.call(dict, name, arguments);
            }
            if (self instanceof Str string) {
                return StringMethods.call(string, name, arguments);
            }
            if (self instanceof Numeric number) {
                return NumberMethods.call(number, name, arguments);
            }
            return ListMethods.OF_SEQUENCE.contains(name)
                    ? ListMethods.search((Sequence) self, name, arguments)
                    : ListMethods.call((ListValue) self, name, arguments);
        }

        @Override
        public List<Value> iterate() {
            throw misused("loop over");
        }

        @Override
        public String repr() {
            throw misused("print");
        }

        private Fault misused(String action) {
            return Fault.evaluation("cannot " + action + " the method \"" + name + "\" of " + self.describe())
                    .note(
                            self instanceof Dict dict && dict.containsKey(Str.of(name))
                                    ? "the method hides the key of that name; write ['" + name + "']"
                                    : "call it with ()");
        }
    }
}
