package dev.stackc.filter.address;

import dev.stackc.filter.Call;
import dev.stackc.source.Fault;
import dev.stackc.value.Arguments;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the collection's argument specifications turn a value into a string, an integer or a list. */
final class Coercion {
    private Coercion() {}

    /** The collection's filters ignore positional arguments that they have no name for. */
    static Parameters bind(Call call) {
        String[] names = call.signature().parameters();
        List<Value> given = call.arguments().positional();
        return new Arguments(
                        given.subList(0, Math.min(names.length, given.size())),
                        call.arguments().named())
                .bind(call.name(), names);
    }

    static String text(Value value) {
        return value instanceof None ? "" : value.str();
    }

    static String text(Parameters parameters, String name) {
        return text(parameters.get(name, Str.EMPTY));
    }

    static BigInteger integer(Parameters parameters, String name) {
        Value value = parameters.get(name);
        BigInteger whole = null;
        if (value instanceof Numeric number) {
            whole = number.isIntegral() || number.toDouble() % 1 == 0 ? number.toBigInteger() : null;
        } else if (value instanceof Str string) {
            whole = wholeNumber(string.text().replaceFirst("\\.0{0,20}$", ""));
        }
        if (whole == null) {
            throw parameters.wrongType(name, "an integer");
        }
        return whole;
    }

    /** A string is split at commas, and a number is a list of one. */
    static List<String> texts(Call call, Value value) {
        if (value instanceof Str || value instanceof Numeric) {
            return List.of(value.str().split(",", -1));
        }
        if (!(value instanceof ListValue)) {
            throw Fault.evaluation(call.name() + " needs a list, not " + value.describe());
        }
        List<String> texts = new ArrayList<>();
        for (Value item : value.iterate()) {
            texts.add(text(item));
        }
        call.host().budget().spend(texts.size());
        return texts;
    }

    /** Python's {@code int} of a string, or null where that would fail. */
    static @Nullable BigInteger wholeNumber(String text) {
        String number = text.strip();
        boolean negative = number.startsWith("-");
        String digits = negative || number.startsWith("+") ? number.substring(1) : number;
        for (String group : digits.split("_", -1)) {
            if (!isDigits(group)) {
                return null;
            }
        }
        BigInteger magnitude = Int.parse(digits.replace("_", ""), 10).toBigInteger();
        return negative ? magnitude.negate() : magnitude;
    }

    static boolean isDigits(String text) {
        return !text.isEmpty() && consistsOf(text, "0123456789");
    }

    static boolean isHexadecimal(String text) {
        return consistsOf(text, "0123456789abcdefABCDEF");
    }

    private static boolean consistsOf(String text, String alphabet) {
        for (int i = 0; i < text.length(); i++) {
            if (alphabet.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }
}
