package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.Conversions;
import dev.stackc.python.FloatDigits;
import dev.stackc.source.Fault;
import dev.stackc.value.Arithmetic;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Nothing;
import dev.stackc.value.Numeric;
import dev.stackc.value.Parameters;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import org.jspecify.annotations.Nullable;

/** The filters that make or format numbers. */
final class NumberFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "abs", "int(default, base)", "float(default)", "round(precision, method)", "filesizeformat(binary)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "abs" -> absolute(call);
            case "int" -> toInt(call.input(), call.bind());
            case "float" -> toFloat(call.input(), call.bind());
            case "round" -> round(call, call.bind());
            case "filesizeformat" -> Str.of(fileSize(call, call.bind().flag("binary", false)));
            default -> throw call.unanswered();
        };
    }

    private static Value absolute(Call call) {
        if (!(call.sole() instanceof Numeric number)) {
            throw call.wrongInput("a number");
        }
        return number.isIntegral() ? Int.of(number.toBigInteger().abs()) : Real.of(Math.abs(number.toDouble()));
    }

    private static Value toInt(Value input, Parameters given) {
        if (input instanceof Numeric number && (number.isIntegral() || !Double.isNaN(number.toDouble()))) {
            return Int.of(number.toBigInteger());
        }
        if (input instanceof Str text && given.get("base", Int.of(10)) instanceof Int base) {
            Int parsed = Conversions.parseInt(text.text(), base.toInt());
            if (parsed != null) {
                return parsed;
            }
        }
        Real real = toReal(input);
        return real != null && Double.isFinite(real.toDouble())
                ? Int.of(real.toBigInteger())
                : given.get("default", Int.of(0));
    }

    private static Value toFloat(Value input, Parameters given) {
        Real real = toReal(input);
        return real != null ? real : given.get("default", Real.of(0));
    }

    private static @Nullable Real toReal(Value input) {
        if (input instanceof Nothing) {
            throw Fault.evaluation("an if without an else gave no value to convert");
        }
        return Conversions.toReal(input);
    }

    private static Value round(Call call, Parameters given) {
        String method = given.string("method", "common");
        if (!(call.input() instanceof Numeric number)) {
            throw call.wrongInput("a number");
        }
        if (method.equals("common")) {
            Numeric rounded =
                    Conversions.round(number, given.optional("precision") == null ? 0 : given.integer("precision"));
            return given.get("precision", Int.of(0)) instanceof None ? Int.of(rounded.toBigInteger()) : rounded;
        }
        if (!method.equals("ceil") && !method.equals("floor")) {
            throw Fault.evaluation("the method of round must be common, ceil or floor");
        }
        Value scale = Arithmetic.apply("**", Int.of(10), given.get("precision", Int.of(0)));
        Numeric scaled = (Numeric) Arithmetic.apply("*", number, scale);
        Numeric whole = scaled.isIntegral()
                ? scaled
                : Real.of(method.equals("ceil") ? Math.ceil(scaled.toDouble()) : Math.floor(scaled.toDouble()));
        return Arithmetic.apply("/", Int.of(whole.toBigInteger()), scale);
    }

    private static String fileSize(Call call, boolean binary) {
        Real size = Conversions.toReal(call.input());
        if (size == null) {
            throw call.wrongInput("a number");
        }
        double bytes = size.toDouble();
        int base = binary ? 1024 : 1000;
        if (bytes < base) {
            return bytes == 1 ? "1 Byte" : size.toBigInteger() + " Bytes";
        }
        int order = 0;
        while (order < 7 && bytes >= Math.pow(base, order + 2)) {
            order++;
        }
        String unit = (binary ? "KMGTPEZY" : "kMGTPEZY").charAt(order) + (binary ? "iB" : "B");
        return FloatDigits.write(base * bytes / Math.pow(base, order + 2), 'f', 1, false) + " " + unit;
    }
}
