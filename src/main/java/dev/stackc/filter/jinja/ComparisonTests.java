package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.Operators;
import dev.stackc.value.Bool;
import dev.stackc.value.Comparison;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;

/** Tests of a value against another. */
final class ComparisonTests implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "==(other)",
            "eq(other)",
            "equalto(other)",
            "!=(other)",
            "ne(other)",
            "<(other)",
            "lt(other)",
            "lessthan(other)",
            "<=(other)",
            "le(other)",
            ">(other)",
            "gt(other)",
            "greaterthan(other)",
            ">=(other)",
            "ge(other)",
            "in(seq)",
            "sameas(other)",
            "odd",
            "even",
            "divisibleby(num)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        Value value = call.input();
        return Bool.of(
                switch (call.name()) {
                    case "odd" -> leaves(call.sole(), Int.of(2), 1, call);
                    case "even" -> leaves(call.sole(), Int.of(2), 0, call);
                    case "divisibleby" -> leaves(value, call.bind().get("num"), 0, call);
                    case "in" -> Comparison.contains(call.bind().get("seq"), value);
                    case "sameas" -> isSame(value, call.bind().get("other"));
                    default ->
                        Comparison.holds(
                                operator(call.name()),
                                value,
                                call.arguments()
                                        .bindPositional(
                                                call.name(), call.signature().parameters())
                                        .get("other"));
                });
    }

    private static boolean leaves(Value value, Value divisor, int remainder, Call call) {
        return Operators.apply("%", value, divisor, call.site()).equals(Int.of(remainder));
    }

    /** Python has one {@code None}, one of each bool, and one of each small int that no variable file has tagged. */
    @SuppressWarnings("ReferenceEquality") // Identity is what this test asks about.
    private static boolean isSame(Value value, Value other) {
        if (value == other) {
            return true;
        }
        if (!value.typeName().equals(other.typeName()) || !value.equals(other)) {
            return false;
        }
        boolean untagged = value.origin().span() == null && other.origin().span() == null;
        return value instanceof None
                || value instanceof Bool
                || (untagged && (value instanceof Int || value instanceof Str));
    }

    private static String operator(String name) {
        return switch (name) {
            case "eq", "equalto" -> "==";
            case "ne" -> "!=";
            case "lt", "lessthan" -> "<";
            case "le" -> "<=";
            case "gt", "greaterthan" -> ">";
            case "ge" -> ">=";
            default -> name;
        };
    }
}
