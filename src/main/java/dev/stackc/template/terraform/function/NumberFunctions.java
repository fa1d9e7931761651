package dev.stackc.template.terraform.function;

import dev.stackc.source.Limit;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclConversion;
import dev.stackc.template.terraform.data.HclNumber;
import dev.stackc.template.terraform.data.HclType;
import java.math.BigInteger;

/** The numeric functions. */
final class NumberFunctions {
    static final String NAMES = " abs ceil floor log max min parseint pow signum sum ";

    private static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private NumberFunctions() {}

    static Hcl call(Args args) {
        return switch (args.name()) {
            case "abs" ->
                args.exactly(1).number(0).isNegative() ? args.number(0).negate() : args.number(0);
            case "ceil", "floor" ->
                args.exactly(1).number(0).toWhole(args.name().equals("ceil"));
            case "log" ->
                HclNumber.fromDouble(GoMath.log(args.exactly(2).number(0).toDouble())
                        / GoMath.log(args.number(1).toDouble()));
            case "pow" ->
                HclNumber.fromDouble(GoMath.pow(
                        args.exactly(2).number(0).toDouble(), args.number(1).toDouble()));
            case "max", "min" ->
                extreme(args.between(1, Args.UNLIMITED), args.name().equals("max") ? 1 : -1);
            case "parseint" -> parse(args.exactly(2));
            case "signum" -> HclNumber.counted(Long.signum(args.exactly(1).integer(0)));
            case "sum" -> sum(args.exactly(1));
            default -> throw args.unanswered();
        };
    }

    private static Hcl extreme(Args args, int direction) {
        HclNumber best = args.number(0);
        for (int i = 1; i < args.size(); i++) {
            best = args.number(i).compareWith(best) * direction > 0 ? args.number(i) : best;
        }
        return best;
    }

    private static Hcl sum(Args args) {
        HclNumber sum = null;
        for (Hcl item : args.list(0, HclType.NUMBER).parts()) {
            sum = sum == null ? HclConversion.toNumber(item) : sum.plus(HclConversion.toNumber(item));
        }
        if (sum == null) {
            throw args.wrong(0, "must not be empty");
        }
        return sum;
    }

    /** Above base 36, capital letters are digits of their own. */
    private static Hcl parse(Args args) {
        if (!(args.get(0) instanceof Hcl.Text)) {
            throw args.wrongType(0, "a string");
        }
        long base = args.integer(1);
        if (base < 2 || base > DIGITS.length()) {
            throw args.wrong(1, "must be from 2 to " + DIGITS.length());
        }
        String text = args.text(0);
        Limit.NUMBER_BITS.check(text.length() * 6L);
        String digits = text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
        BigInteger value = BigInteger.ZERO;
        boolean valid = !digits.isEmpty();
        for (int i = 0; i < digits.length(); i++) {
            int digit = DIGITS.indexOf(digits.charAt(i));
            digit -= base <= 36 && digit >= 36 ? 26 : 0;
            valid &= digit >= 0 && digit < base;
            value = value.multiply(BigInteger.valueOf(base)).add(BigInteger.valueOf(digit));
        }
        if (!valid) {
            throw args.wrong(0, "is no whole number in base " + base);
        }
        return HclNumber.exact(text.startsWith("-") ? value.negate() : value);
    }
}
