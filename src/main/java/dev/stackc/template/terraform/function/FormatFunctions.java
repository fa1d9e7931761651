package dev.stackc.template.terraform.function;

import dev.stackc.source.Limit;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclType;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code format} and {@code formatlist}. */
final class FormatFunctions {
    static final String NAMES = " format formatlist ";

    private static final Pattern VERB =
            Pattern.compile("%([-+ #0]*+)([1-9]\\d{0,8})?(?:\\.(\\d{0,9}))?(?:\\[([1-9]\\d{0,8})])?([a-zA-Z])");

    private FormatFunctions() {}

    static Hcl call(Args args) {
        String format = args.between(1, Args.UNLIMITED).text(0);
        List<Hcl> values = args.values().subList(1, args.size());
        if (args.name().equals("format")) {
            return format(args, format, values);
        }
        int rows = -1;
        for (Hcl value : values) {
            if (value instanceof Hcl.Items) {
                if (rows >= 0 && rows != value.parts().size()) {
                    throw args.fail("needs lists of one length");
                }
                rows = value.parts().size();
            }
        }
        List<Hcl> lines = new ArrayList<>();
        long weight = 0;
        for (int row = 0; row < Math.abs(rows); row++) {
            List<Hcl> cells = new ArrayList<>();
            for (Hcl value : values) {
                cells.add(value instanceof Hcl.Items items ? items.parts().get(row) : value);
            }
            lines.add(format(args, format, cells));
            weight += lines.get(row).weight();
            Limit.YAML_NODES.check(weight);
        }
        return Hcl.list(HclType.STRING, lines);
    }

    private static Hcl format(Args args, String format, List<Hcl> values) {
        StringBuilder out = new StringBuilder();
        Matcher verb = VERB.matcher(format);
        int next = 0;
        int used = 0;
        int done = 0;
        for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', done)) {
            out.append(format, done, at);
            args.spend(1);
            if (format.startsWith("%%", at)) {
                out.append('%');
                done = at + 2;
                continue;
            }
            if (!verb.region(at, format.length()).lookingAt()) {
                throw args.fail("finds no verb after the % at character " + (at + 1))
                        .note("write %% for a percent sign");
            }
            next = verb.group(4) == null ? next + 1 : Integer.parseInt(verb.group(4));
            if (next > values.size()) {
                throw args.fail("has no value for " + verb.group());
            }
            used = Math.max(used, next);
            args.spend(values.get(next - 1).weight());
            out.append(new FormatVerb(
                            verb.group(1),
                            amount(verb.group(2)),
                            amount(verb.group(3)),
                            verb.group(5).charAt(0))
                    .apply(values.get(next - 1)));
            Limit.STRING.check(out.length());
            done = verb.end();
        }
        if (used < values.size()) {
            throw args.fail(
                    "got " + values.size() + (values.size() == 1 ? " value" : " values") + ", but uses " + used);
        }
        return Hcl.of(out.append(format, done, format.length()).toString());
    }

    private static int amount(@Nullable String digits) {
        int amount = digits == null ? -1 : Integer.parseInt("0" + digits);
        Limit.STRING.check(amount);
        return amount;
    }
}
