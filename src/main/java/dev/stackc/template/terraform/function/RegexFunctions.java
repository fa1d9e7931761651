package dev.stackc.template.terraform.function;

import com.google.re2j.Matcher;
import dev.stackc.source.Limit;
import dev.stackc.source.MeteredText;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The functions that search with regular expressions. */
final class RegexFunctions {
    static final String NAMES = " regex regexall replace ";

    private final Args args;
    private final List<String> names;
    private final Matcher matcher;
    private final String text;
    private int lastEnd = -1;

    private RegexFunctions(Args args, String pattern, String text) {
        args.spend(pattern.length());
        com.google.re2j.Pattern regex = Re2Patterns.compile(pattern);
        this.args = args;
        this.names = new ArrayList<>(Collections.nCopies(regex.groupCount(), ""));
        regex.namedGroups().forEach((name, number) -> names.set(number - 1, name));
        this.matcher = regex.matcher(new MeteredText(text) {
            // Each character may advance every state of the program.
            private final int states = regex.programSize();

            @Override
            protected void step() {
                super.step();
                if (steps() % 64 == 0) {
                    args.spend(1 + states / 8);
                }
            }
        });
        this.text = text;
    }

    static Hcl call(Args args) {
        if (args.name().equals("replace")) {
            return Hcl.of(replace(args.exactly(3)));
        }
        RegexFunctions search = new RegexFunctions(args.exactly(2), args.text(0), args.text(1));
        HclType type = search.resultType();
        if (args.name().equals("regex")) {
            if (!search.next()) {
                throw args.fail("finds no match").note("to test for one, use can(regex(...)) or regexall");
            }
            return search.captures();
        }
        List<Hcl> all = new ArrayList<>();
        long weight = 0;
        while (search.next()) {
            Hcl captures = search.captures();
            weight += captures.weight();
            Limit.YAML_NODES.check(weight);
            all.add(captures);
        }
        return Hcl.list(type, all);
    }

    private static String replace(Args args) {
        String text = args.text(0);
        String search = args.text(1);
        String replacement = args.text(2);
        if (search.length() > 1 && search.startsWith("/") && search.endsWith("/")) {
            return new RegexFunctions(args, search.substring(1, search.length() - 1), text).replaceAll(replacement);
        }
        List<String> parts = StringFunctions.split(args, text, search);
        if (search.isEmpty()) {
            parts.add(0, "");
            parts.add("");
        }
        return StringFunctions.joined(replacement, parts);
    }

    /** Go skips an empty match right after another match, and never matches inside a code point. */
    private boolean next() {
        while (matcher.find()) {
            args.spend(1);
            int end = matcher.end();
            boolean skipped = matcher.start() == end
                    && (end == lastEnd || (end < text.length() && Character.isLowSurrogate(text.charAt(end))));
            if (!skipped) {
                lastEnd = end;
                return true;
            }
        }
        return false;
    }

    private HclType resultType() {
        int unnamed = Collections.frequency(names, "");
        if (unnamed > 0 && unnamed < names.size()) {
            throw args.fail("cannot mix groups that have names with groups that have none");
        }
        return shaped(Collections.nCopies(names.size() + 1, Hcl.of(""))).type();
    }

    private Hcl captures() {
        List<Hcl> groups = new ArrayList<>();
        for (int i = 0; i <= names.size(); i++) {
            String group = matcher.group(i);
            groups.add(group == null ? new Hcl.Null(HclType.STRING) : Hcl.of(group));
        }
        return shaped(groups);
    }

    /** The whole match where there are no groups, a tuple of unnamed ones, or an object of named ones. */
    private Hcl shaped(List<Hcl> groups) {
        if (names.isEmpty()) {
            return groups.get(0);
        }
        if (names.get(0).isEmpty()) {
            return Hcl.tuple(groups.subList(1, groups.size()));
        }
        Map<String, Hcl> named = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            named.put(names.get(i), groups.get(i + 1));
        }
        return Hcl.object(named);
    }

    /** {@code $name} takes the longest name that it can, so {@code $1x} is the group "1x", which is empty. */
    private String replaceAll(String replacement) {
        List<MatchResult> references = Pattern.compile("\\$(?:\\$|([\\p{L}\\p{Nd}_]+)|\\{([\\p{L}\\p{Nd}_]+)})")
                .matcher(replacement)
                .results()
                .toList();
        StringBuilder out = new StringBuilder();
        int done = 0;
        while (next()) {
            args.spend(references.size());
            out.append(text, done, matcher.start());
            int copied = 0;
            for (MatchResult reference : references) {
                String name = reference.group(reference.group(1) == null ? 2 : 1);
                out.append(replacement, copied, reference.start()).append(name == null ? "$" : group(name));
                copied = reference.end();
                Limit.STRING.check(out.length());
            }
            out.append(replacement, copied, replacement.length());
            Limit.STRING.check(out.length());
            done = matcher.end();
        }
        return out.append(text, done, text.length()).toString();
    }

    private String group(String name) {
        boolean numbered = name.matches("0|[1-9][0-9]{0,7}");
        int number = numbered ? Integer.parseInt(name) : names.indexOf(name) + 1;
        return number > names.size() || (number == 0 && !numbered)
                ? ""
                : Objects.requireNonNullElse(matcher.group(number), "");
    }
}
