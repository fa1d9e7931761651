package dev.stackc.filter.ansible;

import dev.stackc.python.PercentFormat;
import dev.stackc.source.Fault;
import dev.stackc.value.Int;
import dev.stackc.value.Parameters;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes such as {@code 1.50 GB}, in powers of 1024. */
final class Sizes {
    private static final String UNITS = "BKMGTPEZY";
    private static final List<String> PREFIXES =
            List.of("", "kilo", "mega", "giga", "tera", "peta", "exa", "zeta", "yotta");
    private static final Pattern SIZE = Pattern.compile("(\\d*+\\.\\d++|\\d++)\\s*+([A-Za-z]*+)\\s*+");

    private Sizes() {}

    static Value readable(double size, Parameters given) {
        String unit = given.optionalString("unit");
        int power = UNITS.length() - 1;
        while (power > 0
                && !(unit == null
                        ? size >= Math.scalb(1.0, 10 * power)
                        : unit.equalsIgnoreCase(UNITS.substring(power, power + 1)))) {
            power--;
        }
        String word = given.flag("isbits", false) ? "bits" : "Bytes";
        String suffix = power == 0 ? word : UNITS.charAt(power) + word.substring(0, 1);
        return PercentFormat.format(Str.of("%.2f " + suffix), Real.of(Math.scalb(size, -10 * power)));
    }

    static Value parse(String text, Parameters given) {
        Matcher size = SIZE.matcher(text);
        if (!size.matches()) {
            throw Fault.evaluation("human_to_bytes needs a number and perhaps a unit, such as \"1.5 GB\"");
        }
        String unit = size.group(2).isEmpty() ? given.optionalString("default_unit") : size.group(2);
        int power = unit == null ? 0 : power(unit, given.flag("isbits", false));
        return Int.of(Real.of(Math.rint(Math.scalb(Double.parseDouble(size.group(1)), 10 * power)))
                .toBigInteger());
    }

    private static int power(String unit, boolean bits) {
        for (int power = 0; power < UNITS.length(); power++) {
            String letter = UNITS.substring(power, power + 1);
            if (unit.equalsIgnoreCase(letter)
                    || (power > 0 && unit.equals(letter + (bits ? "b" : "B")))
                    || unit.equalsIgnoreCase(PREFIXES.get(power) + (bits ? "bit" : "byte"))) {
                return power;
            }
        }
        throw Fault.evaluation("human_to_bytes does not know this unit of " + (bits ? "bits" : "bytes"))
                .note(bits ? "units are like M, Mb and megabit" : "units are like M, MB and megabyte");
    }
}
