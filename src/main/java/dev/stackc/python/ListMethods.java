package dev.stackc.python;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Arguments;
import dev.stackc.value.Comparison;
import dev.stackc.value.HostObject;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** The methods of Python's {@code list}, and the two that tuples and ranges share with it. */
final class ListMethods {
    static final Set<String> OF_SEQUENCE = Set.of("count", "index");
    static final Set<String> NAMES =
            Set.of("append", "clear", "copy", "extend", "insert", "pop", "remove", "reverse", "sort");

    private ListMethods() {}

    static Value search(Sequence self, String name, Arguments arguments) {
        if (name.equals("count")) {
            Value wanted = arguments.bindPositional(name, "value").get("value");
            return Int.of(self.iterate().stream()
                    .filter(item -> Comparison.equal(item, wanted))
                    .count());
        }
        Parameters given = arguments.bindPositional(name, "value", "start", "stop");
        int stop = clamp(given.integer("stop", self.size()), self);
        return Int.of(find(self, given.get("value"), clamp(given.integer("start", 0), self), stop));
    }

    static Value call(ListValue self, String name, Arguments arguments) {
        switch (name) {
            case "append" -> self.add(arguments.bindPositional(name, "object").get("object"));
            case "extend" -> {
                Value more = arguments.bindPositional(name, "iterable").get("iterable");
                self.addAll(new ArrayList<>(more.iterate()));
            }
            case "insert" -> {
                Parameters given = arguments.bindPositional(name, "index", "object");
                Limit.ITEMS.check(self.size() + 1L);
                self.slots().add(clamp(given.integer("index"), self), given.get("object"));
            }
            case "remove" -> {
                Value unwanted = arguments.bindPositional(name, "value").get("value");
                self.slots().remove(find(self, unwanted, 0, self.size()));
            }
            case "pop" -> {
                return pop(self, arguments.bindPositional(name, "index").integer("index", -1));
            }
            case "sort" -> sort(self, arguments);
            case "copy" -> {
                arguments.bind(name);
                return new ListValue(self.slots());
            }
            case "clear" -> {
                arguments.bind(name);
                self.slots().clear();
            }
            default -> {
                arguments.bind(name);
                Collections.reverse(self.slots());
            }
        }
        return None.NONE;
    }

    private static Value pop(ListValue self, int index) {
        int position = index < 0 ? index + self.size() : index;
        if (position < 0 || position >= self.size()) {
            throw Fault.evaluation("cannot pop item " + index + " from a list of " + self.size());
        }
        return self.slots().remove(position).force();
    }

    private static void sort(ListValue self, Arguments arguments) {
        if (!arguments.positional().isEmpty()) {
            throw Fault.evaluation("the sort method takes key and reverse only by name");
        }
        Parameters given = arguments.bind("sort", "key", "reverse");
        Value key = given.optional("key");
        if (key != null && !(key instanceof HostObject)) {
            throw given.wrongType("key", "callable");
        }
        List<Value> sorted = Sorting.sorted(
                new ArrayList<>(self.iterate()),
                item -> key instanceof HostObject function ? function.call(Arguments.of(item)) : item,
                given.flag("reverse", false));
        self.slots().clear();
        self.addAll(sorted);
    }

    private static int find(Sequence self, Value wanted, int start, int stop) {
        for (int i = start; i < stop; i++) {
            if (Comparison.equal(self.get(i), wanted)) {
                return i;
            }
        }
        throw Fault.evaluation("the value is not in the " + self.typeName());
    }

    private static int clamp(int index, Sequence self) {
        return index < 0 ? Math.max(0, index + self.size()) : Math.min(index, self.size());
    }
}
