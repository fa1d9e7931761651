package dev.stackc.stack.heat.catalog;

import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.Numeric;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers and booleans from text as leniently as Heat does. */
public final class HeatScalars {
    private HeatScalars() {}

    private static final class Forms {
        static final Pattern WHOLE = Pattern.compile("[-+]?[0-9]++(?:_[0-9]++)*+");
        static final Pattern FRACTION = Pattern.compile("[-+]?(?:[0-9]++\\.?[0-9]*+|\\.[0-9]++)(?:[eE][-+]?[0-9]++)?");
    }

    /** Null where the value is neither a number nor the text of one. */
    public static @Nullable Numeric number(Value value) {
        if (!(value instanceof Str text)) {
            return value instanceof Numeric number ? number : null;
        }
        String digits = text.text().strip();
        if (digits.isEmpty() || digits.length() > 400) {
            return null;
        }
        if (Forms.WHOLE.matcher(digits).matches()) {
            return Int.of(new BigInteger(digits.replace("_", "")));
        }
        return Forms.FRACTION.matcher(digits).matches() ? Real.of(Double.parseDouble(digits)) : null;
    }

    /** A fraction is cut where it is a number, but refused as text. */
    public static @Nullable Numeric wholeNumber(Value value) {
        if (value instanceof Real real) {
            return Double.isFinite(real.toDouble()) ? Int.of(real.toBigInteger()) : null;
        }
        Numeric number = number(value);
        return number instanceof Real ? null : number;
    }

    /** A boolean parameter takes more spellings than a property does. */
    public static @Nullable Bool parameterBoolean(Value value) {
        return switch (value.str().strip().toLowerCase(Locale.ROOT)) {
            case "1", "t", "true", "on", "y", "yes" -> Bool.TRUE;
            case "0", "f", "false", "off", "n", "no" -> Bool.FALSE;
            default -> null;
        };
    }

    public static @Nullable Bool propertyBoolean(Value value) {
        return switch (value.str().toLowerCase(Locale.ROOT)) {
            case "true" -> Bool.TRUE;
            case "false" -> Bool.FALSE;
            default -> null;
        };
    }
}
