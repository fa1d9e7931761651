package dev.stackc.filter.python;

import dev.stackc.value.Arguments;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Tuple;
import dev.stackc.value.Value;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the methods of strings, lists and dicts. */
public final class Methods {
    private static final Set<String> OF_DICT = Set.of("items", "keys", "values", "get");

    private Methods() {}

    /** The method bound to a value, or null where its type has none of that name. */
    public static @Nullable Value bind(Value self, String name) {
        return self instanceof Dict dict && OF_DICT.contains(name) ? new Bound(dict, name) : null;
    }

    private record Bound(Dict self, String name) implements HostObject {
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
            if (name.equals("get")) {
                Parameters given = arguments.bind(name, "key", "default");
                Value found = self.get(given.get("key"));
                return found != null ? found : given.get("default", None.NONE);
            }
            arguments.bind(name);
            ListValue items = new ListValue();
            for (Map.Entry<Value, Value> entry : self.entries()) {
                items.add(
                        switch (name) {
                            case "keys" -> entry.getKey();
                            case "values" -> entry.getValue();
                            default -> Tuple.of(entry.getKey(), entry.getValue());
                        });
            }
            return items;
        }
    }
}
