package dev.stackc.python;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Numeric;
import dev.stackc.value.Origin;
import dev.stackc.value.Range;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's {@code format % values}. */
public final class PercentFormat {
    private final Str format;
    private final String text;
    private final Value operand;
    private final List<Value> values;
    private int used;
    private int at;
    private @Nullable Diagnostic caveat;

    private PercentFormat(Str format, Value operand) {
        this.format = format;
        this.text = format.text();
        this.operand = operand;
        this.values = operand instanceof Tuple ? operand.iterate() : List.of(operand);
    }

    public static Str format(Str format, Value operand) {
        return new PercentFormat(format, operand).run();
    }

    private Str run() {
        StringBuilder out = new StringBuilder();
        while (at < text.length()) {
            char c = text.charAt(at++);
            if (c != '%' || accept('%')) {
                out.append(c);
            } else {
                out.append(field());
                Limit.STRING.check(out.length());
            }
        }
        // Whatever can be subscripted counts as a mapping, and need not be used.
        boolean mapping = operand instanceof Dict || operand instanceof ListValue || operand instanceof Range;
        if (used < values.size() && !mapping) {
            throw Fault.evaluation("the format has fields for " + used + " of the " + values.size() + " values");
        }
        return format.withText(out.toString()).withOrigin(new Origin(null, caveat));
    }

    private String field() {
        Value keyed = accept('(') ? keyed() : null;
        int start = at;
        while (at < text.length() && "-+ #0".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        String flags = text.substring(start, at);
        int width = number();
        int precision = accept('.') ? Math.max(0, number()) : -1;
        if (at < text.length() && "hlL".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        if (at == text.length()) {
            throw Fault.evaluation("the format ends inside a % field").note("write %% for a percent sign");
        }
        char type = text.charAt(at++);
        if ("sracdiuoxXeEfFgG".indexOf(type) < 0) {
            throw Fault.evaluation("the format has a % field of an unknown type at character " + at)
                    .note("write %% for a percent sign");
        }
        Value value = Undefined.require(keyed != null ? keyed : next());
        char align = width < 0 || flags.contains("-") ? '<' : '>';
        if ("srac".indexOf(type) >= 0) {
            // A numeric field, such as %o or %.2f, shows that the author meant the number.
            caveat = caveat == null ? value.origin().caveat() : caveat;
            return FormatSpec.pad(string(value, type, precision), Math.abs(width), " ", align);
        }
        return numeric(value, type, flags, Math.abs(width), precision, align);
    }

    private Value keyed() {
        int start = at;
        for (int depth = 1; depth > 0; at++) {
            if (at == text.length()) {
                throw Fault.evaluation("the format has a %( that is not closed");
            }
            depth += text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0;
        }
        if (!(operand instanceof Dict dict)) {
            throw Fault.evaluation("a format with named fields needs a dict, not " + operand.describe());
        }
        String key = text.substring(start, at - 1);
        Value value = dict.get(key);
        if (value == null) {
            throw Fault.evaluation("the format has no value for its field \"" + key + "\"");
        }
        used = values.size();
        return value;
    }

    private String string(Value value, char type, int precision) {
        if (type == 'c') {
            return value instanceof Str single && single.length() == 1 ? single.text() : Conversions.character(value);
        }
        Str string = BraceFormat.convert(value, type);
        Str shown = format.isMarkup() ? Markup.escape(string) : string;
        return precision < 0 ? shown.text() : FormatSpec.cut(shown, precision);
    }

    private static String numeric(Value value, char type, String flags, int width, int precision, char align) {
        boolean radix = "oxX".indexOf(type) >= 0;
        if (!(value instanceof Numeric number) || (radix && !number.isIntegral())) {
            throw Fault.evaluation(
                            "%" + type + " needs " + (radix ? "an integer" : "a number") + ", not " + value.describe())
                    .note(value instanceof Str ? "convert it with the int or float filter" : null);
        }
        boolean negative;
        String digits;
        if (radix || "diu".indexOf(type) >= 0) {
            negative = number.toBigInteger().signum() < 0;
            digits = FormatSpec.pad(FormatSpec.digits(number.toBigInteger(), type), precision, "0", '>');
        } else {
            negative = FloatDigits.isNegative(number.toDouble());
            digits = FloatDigits.write(number.toDouble(), type, precision < 0 ? 6 : precision, flags.contains("#"));
        }
        String sign = negative ? "-" : flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
        String prefix = sign + (radix && flags.contains("#") ? "0" + type : "");
        return flags.contains("0") && align == '>'
                ? prefix + FormatSpec.pad(digits, width - prefix.length(), "0", align)
                : FormatSpec.pad(prefix + digits, width, " ", align);
    }

    private int number() {
        if (accept('*')) {
            if (next() instanceof Numeric number && number.isIntegral()) {
                Limit.STRING.check(Math.abs((long) number.toInt()));
                return number.toInt();
            }
            throw Fault.evaluation("a * in a format needs an integer");
        }
        long number = 0;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            number = number * 10 + text.charAt(at++) - '0';
            Limit.STRING.check(number);
        }
        return (int) number;
    }

    private Value next() {
        if (used == values.size()) {
            throw Fault.evaluation("the format has more fields than values")
                    .note(operand instanceof ListValue ? "a list is one value; write a tuple" : null);
        }
        return values.get(used++);
    }

    private boolean accept(char c) {
        boolean found = at < text.length() && text.charAt(at) == c;
        at += found ? 1 : 0;
        return found;
    }
}
