package dev.stackc.check.inventory;

import dev.stackc.check.Reporter;
import dev.stackc.check.inventory.rule.InventoryIgnored;
import dev.stackc.check.inventory.rule.InventoryRange;
import dev.stackc.source.Span;
import org.jspecify.annotations.Nullable;

/** Checks a host's name, with its ranges such as {@code web[01:20]} and its port. */
final class HostPattern {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private HostPattern() {}

    static void check(String pattern, Span written, Reporter reporter) {
        // Brackets around a whole address only set it off from its port.
        String host = pattern.matches("\\[.*[:.].*]:[0-9]+") && !pattern.matches("\\[\\w+:\\w+](?!:[0-9]+$).*")
                ? pattern.substring(1, pattern.lastIndexOf(']'))
                : pattern;
        for (int open = host.indexOf('['); open >= 0; open = host.indexOf('[', open + 1)) {
            int close = host.indexOf(']', open);
            String range = close < 0 ? "" : host.substring(open + 1, close);
            String problem = close < 0 ? "this range is never closed with ]" : problem(range.split(":", -1));
            if (problem != null) {
                reporter.report(InventoryRange.RULE, written, problem);
                return;
            }
            if (isEmpty(range.split(":", -1))) {
                reporter.report(
                        InventoryIgnored.RULE,
                        written,
                        "the range [" + range + "] runs backwards, so it gives no host");
            }
        }
    }

    private static @Nullable String problem(String[] bounds) {
        if (bounds.length < 2 || bounds.length > 3 || bounds[1].isEmpty()) {
            return "a range must be [first:last] or [first:last:step]";
        }
        String first = bounds[0].isEmpty() ? "0" : bounds[0];
        if (bounds.length == 3 && !bounds[2].matches("-?0*[1-9][0-9]*")) {
            return "the step of a range must be a whole number that is not zero";
        }
        if (first.length() > 1 && first.startsWith("0") && first.length() != bounds[1].length()) {
            return "a range that starts with a leading zero needs bounds of the same length";
        }
        if (LETTERS.contains(first) && LETTERS.contains(bounds[1])) {
            return LETTERS.indexOf(first) > LETTERS.indexOf(bounds[1])
                    ? "a range of letters cannot run backwards"
                    : null;
        }
        return isNumber(first) && isNumber(bounds[1])
                ? null
                : "the bounds of a range must be both numbers or both letters";
    }

    private static boolean isEmpty(String[] bounds) {
        return isNumber(bounds[0])
                && isNumber(bounds[1])
                && bounds.length == 2
                && Long.parseLong(bounds[0]) > Long.parseLong(bounds[1]);
    }

    private static boolean isNumber(String bound) {
        return bound.matches("-?[0-9]{1,18}");
    }
}
