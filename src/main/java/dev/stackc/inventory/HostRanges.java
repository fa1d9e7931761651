package dev.stackc.inventory;

import dev.stackc.inventory.rule.InventoryIgnored;
import dev.stackc.inventory.rule.InventoryRange;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ranges in a host's name, such as {@code web[01:20]}. */
final class HostRanges {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private HostRanges() {}

    /** Whether the name can be expanded. */
    static boolean check(String host, Span written, InventoryFile source) {
        for (int open = host.indexOf('['); open >= 0; open = host.indexOf('[', open + 1)) {
            int close = host.indexOf(']', open);
            String range = close < 0 ? "" : host.substring(open + 1, close);
            String problem = close < 0 ? "this range is never closed with ]" : problem(range.split(":", -1));
            if (problem != null) {
                source.report(InventoryRange.RULE, written, problem);
                return false;
            }
            if (isEmpty(range.split(":", -1))) {
                source.report(
                        InventoryIgnored.RULE,
                        written,
                        "the range [" + range + "] runs backwards, so it gives no host");
            }
        }
        return true;
    }

    /** The last range runs fastest. */
    static List<String> expand(String host, Span written) {
        List<String> names = List.of("");
        int from = 0;
        for (int open = host.indexOf('['); open >= 0; open = host.indexOf('[', from)) {
            int close = host.indexOf(']', open);
            List<String> steps = steps(host.substring(open + 1, close).split(":", -1));
            if ((long) names.size() * steps.size() > Limit.HOSTS.maximum()) {
                throw Limit.HOSTS.exceeded().orAt(written);
            }
            List<String> longer = new ArrayList<>();
            for (String name : names) {
                for (String step : steps) {
                    longer.add(name + host.substring(from, open) + step);
                }
            }
            names = longer;
            from = close + 1;
        }
        List<String> whole = new ArrayList<>();
        for (String name : names) {
            whole.add(name + host.substring(from));
        }
        return whole;
    }

    /** At most one more than the limit on hosts. */
    private static List<String> steps(String[] bounds) {
        String first = bounds[0].isEmpty() ? "0" : bounds[0];
        boolean letters = !isNumber(first);
        long last = letters ? LETTERS.indexOf(bounds[1]) : Long.parseLong(bounds[1]);
        long stride = bounds.length == 3 ? Long.parseLong(bounds[2]) : 1;
        int width = first.length() > 1 && first.startsWith("0") ? first.length() : 0;
        List<String> steps = new ArrayList<>();
        for (long at = letters ? LETTERS.indexOf(first) : Long.parseLong(first);
                (stride > 0 ? at <= last : !letters && at > last + 1) && steps.size() <= Limit.HOSTS.maximum();
                at += stride) {
            String step = letters ? LETTERS.substring((int) at, (int) at + 1) : Long.toString(at);
            steps.add("0".repeat(Math.max(0, width - step.length())) + step);
        }
        return steps;
    }

    private static @Nullable String problem(String[] bounds) {
        if (bounds.length < 2 || bounds.length > 3 || bounds[1].isEmpty()) {
            return "a range must be [first:last] or [first:last:step]";
        }
        String first = bounds[0].isEmpty() ? "0" : bounds[0];
        if (bounds.length == 3 && !bounds[2].matches("-?0*[1-9][0-9]{0,17}")) {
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
