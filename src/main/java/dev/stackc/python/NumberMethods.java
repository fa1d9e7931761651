package dev.stackc.python;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Arguments;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.Numeric;
import dev.stackc.value.Parameters;
import dev.stackc.value.Printing;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Value;
import java.math.BigInteger;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The attributes and methods of Python's {@code int} and {@code float}, with the bit operations that Ansible allows. */
final class NumberMethods {
    private static final Set<String> SHARED = Set.of("as_integer_ratio", "conjugate", "is_integer");
    private static final Set<String> OF_INT =
            Set.of("bit_count", "bit_length", "__and__", "__or__", "__xor__", "__lshift__", "__rshift__");

    private NumberMethods() {}

    static boolean has(Numeric self, String name) {
        return SHARED.contains(name) || (self.isIntegral() ? OF_INT.contains(name) : name.equals("hex"));
    }

    static @Nullable Value field(Numeric self, String name) {
        return switch (name) {
            case "real" -> plain(self);
            case "imag" -> self.isIntegral() ? Int.of(0) : Real.of(0);
            case "numerator" -> self.isIntegral() ? plain(self) : null;
            case "denominator" -> self.isIntegral() ? Int.of(1) : null;
            default -> null;
        };
    }

    static Value call(Numeric self, String name, Arguments arguments) {
        if (name.startsWith("__")) {
            Parameters given = arguments.bindPositional(name, "value");
            if (!(given.get("value") instanceof Numeric other) || !other.isIntegral()) {
                throw given.wrongType("value", "an integer");
            }
            return Int.of(bits(self.toBigInteger(), name, other));
        }
        arguments.bind(name);
        return switch (name) {
            case "bit_count" -> Int.of(self.toBigInteger().abs().bitCount());
            case "bit_length" -> Int.of(self.toBigInteger().abs().bitLength());
            case "is_integer" -> Bool.of(self.isIntegral() || self.toDouble() % 1 == 0);
            case "as_integer_ratio" -> ratio(self);
            case "hex" -> Str.of(hex(self.toDouble()));
            default -> plain(self);
        };
    }

    private static Numeric plain(Numeric self) {
        return self.isIntegral() ? Int.of(self.toBigInteger()) : self;
    }

    private static BigInteger bits(BigInteger self, String name, Numeric other) {
        if (name.endsWith("shift__") && other.toInt() < 0) {
            throw Fault.evaluation("cannot shift by a negative count");
        }
        return switch (name) {
            case "__and__" -> self.and(other.toBigInteger());
            case "__or__" -> self.or(other.toBigInteger());
            case "__xor__" -> self.xor(other.toBigInteger());
            case "__rshift__" -> self.shiftRight(other.toInt());
            default -> {
                Limit.NUMBER_BITS.check(other.toInt());
                yield self.shiftLeft(other.toInt());
            }
        };
    }

    private static Tuple ratio(Numeric self) {
        Numeric scaled = self;
        int doublings = 0;
        while (!scaled.isIntegral() && Math.abs(scaled.toDouble() % 1) > 0) {
            scaled = Real.of(scaled.toDouble() * 2);
            doublings++;
        }
        return Tuple.of(Int.of(scaled.toBigInteger()), Int.of(BigInteger.ONE.shiftLeft(doublings)));
    }

    private static String hex(double value) {
        if (!Double.isFinite(value)) {
            return Printing.real(value);
        }
        String text = Double.toHexString(value);
        int mark = text.indexOf('p');
        String zeros = value == 0 ? "" : "0".repeat(14 - (mark - text.indexOf('.')));
        return text.substring(0, mark) + zeros + (text.charAt(mark + 1) == '-' ? "p" : "p+") + text.substring(mark + 1);
    }
}
