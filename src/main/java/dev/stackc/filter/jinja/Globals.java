package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.DictMethods;
import dev.stackc.source.Fault;
import dev.stackc.source.Unsupported;
import dev.stackc.value.Arguments;
import dev.stackc.value.Bool;
import dev.stackc.value.Callback;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Parameters;
import dev.stackc.value.Range;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Jinja's global functions. */
final class Globals implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "range(start, stop, step)",
            "dict(*pairs, **entries)",
            "namespace(*pairs, **entries)",
            "cycler(*items)",
            "joiner(sep)",
            "lipsum");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "range" ->
                range(call.arguments().bindPositional("range", call.signature().parameters()));
            case "dict" -> DictMethods.update(new Dict(), "dict", call.arguments());
            case "namespace" -> new Namespace(DictMethods.update(new Dict(), "namespace", call.arguments()));
            case "cycler" -> new Cycler(call.arguments());
            case "joiner" -> new Joiner(call.bind().get("sep", Str.of(", ")));
            case "lipsum" -> throw Unsupported.fault("lipsum is left out, since its text is random");
            default -> throw call.unanswered();
        };
    }

    private static Range range(Parameters given) {
        return given.has("stop")
                ? new Range(bound(given, "start"), bound(given, "stop"), given.has("step") ? bound(given, "step") : 1)
                : new Range(0, bound(given, "start"), 1);
    }

    private static long bound(Parameters given, String name) {
        if (!(given.get(name) instanceof Numeric number) || !number.isIntegral()) {
            throw Fault.evaluation(
                            "range needs integers, not " + given.get(name).describe())
                    .note(given.get(name) instanceof None ? null : "convert it with the int filter");
        }
        if (number.toBigInteger().bitLength() > 61) {
            throw Fault.evaluation("the number is too large for a range");
        }
        return number.toBigInteger().longValue();
    }

    /** Gives its items in turn, for ever. */
    private static final class Cycler implements HostObject {
        private final List<Value> items;
        private int position;

        Cycler(Arguments arguments) {
            if (arguments.positional().isEmpty() || !arguments.named().isEmpty()) {
                throw Fault.evaluation("cycler needs one or more values, by position");
            }
            this.items = arguments.positional();
        }

        @Override
        public @Nullable Value attribute(String name) {
            return switch (name) {
                case "current" -> items.get(position);
                case "items" -> new Tuple(items);
                case "pos" -> Int.of(position);
                case "next", "reset" ->
                    new Callback(arguments -> {
                        arguments.bind(name);
                        Value result = name.equals("next") ? items.get(position) : None.NONE;
                        position = name.equals("next") ? (position + 1) % items.size() : 0;
                        return result;
                    });
                default -> null;
            };
        }

        @Override
        public String typeName() {
            return "Cycler";
        }
    }

    /** Gives nothing when first called, and then its separator. */
    private static final class Joiner implements HostObject {
        private final Value separator;
        private boolean used;

        Joiner(Value separator) {
            this.separator = separator;
        }

        @Override
        public Value call(Arguments arguments) {
            arguments.bind("a joiner");
            Value result = used ? separator : Str.EMPTY;
            used = true;
            return result;
        }

        @Override
        public @Nullable Value attribute(String name) {
            return name.equals("sep") ? separator : name.equals("used") ? Bool.of(used) : null;
        }

        @Override
        public boolean isCallable() {
            return true;
        }

        @Override
        public String typeName() {
            return "Joiner";
        }
    }
}
