package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.source.Fault;
import dev.stackc.value.Arguments;
import dev.stackc.value.Dict;
import dev.stackc.value.Parameters;
import dev.stackc.value.Range;
import dev.stackc.value.Value;
import java.util.Set;

/** Jinja's global functions. */
final class Globals implements Family {
    private static final Set<String> NAMES = Set.of("range", "dict", "namespace");

    @Override
    public Set<String> names() {
        return NAMES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "range" -> range(call.bind("start", "stop", "step"));
            case "dict" -> dict(call.arguments());
            case "namespace" -> new Namespace(dict(call.arguments()));
            default -> throw call.unanswered();
        };
    }

    private static Range range(Parameters given) {
        return given.has("stop")
                ? new Range(given.integer("start"), given.integer("stop"), given.integer("step", 1))
                : new Range(0, given.integer("start"), 1);
    }

    private static Dict dict(Arguments arguments) {
        Dict dict = new Dict();
        for (Value source : arguments.positional()) {
            if (!(source instanceof Dict other)) {
                throw Fault.evaluation("dict needs a dict, not " + source.describe());
            }
            dict.slots().putAll(other.slots());
        }
        arguments.named().forEach(dict::put);
        return dict;
    }
}
