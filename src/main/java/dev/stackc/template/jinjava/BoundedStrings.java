package dev.stackc.template.jinjava;

import dev.stackc.python.Letters;
import dev.stackc.python.StringMethods;
import dev.stackc.source.Budget;
import dev.stackc.source.Limit;
import dev.stackc.source.MeteredText;
import dev.stackc.value.Arguments;
import dev.stackc.value.Arithmetic;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The methods of Java's strings that would otherwise run past a limit or depend on the locale. */
final class BoundedStrings {
    static final Set<String> NAMES =
            Set.of("matches", "repeat", "replace", "replaceAll", "replaceFirst", "split", "toLowerCase", "toUpperCase");

    private BoundedStrings() {}

    static Object call(String text, String name, Object[] written, JinjavaRender session) {
        Arguments arguments = new Arguments(
                Arrays.stream(written).map(session.values::toValue).toList(), Map.of());
        CharSequence counted = new Counted(text, session.host.budget());
        return switch (name) {
            case "toLowerCase", "toUpperCase" -> {
                arguments.bind(name);
                yield name.equals("toLowerCase") ? Letters.lower(text) : Letters.upper(text);
            }
            case "repeat" ->
                Arithmetic.apply(
                                "*", Str.of(text), arguments.bind(name, "count").get("count"))
                        .str();
            case "matches" -> Pattern.matches(arguments.bind(name, "regex").string("regex"), counted);
            case "split" -> {
                Parameters given = arguments.bind(name, "regex", "limit");
                String[] parts = Pattern.compile(given.string("regex")).split(counted, given.integer("limit", 0));
                yield new ArrayList<Object>(Arrays.asList(parts));
            }
            default -> replace(counted, name, arguments.bind(name, "target", "replacement"));
        };
    }

    private static String replace(CharSequence text, String name, Parameters given) {
        if (name.equals("replace")) {
            return StringMethods.replace(text.toString(), given.string("target"), given.string("replacement"), -1);
        }
        Matcher matcher = Pattern.compile(given.string("target")).matcher(text);
        StringBuilder out = new StringBuilder();
        for (boolean more = true; more && matcher.find(); more = name.equals("replaceAll")) {
            matcher.appendReplacement(out, given.string("replacement"));
            Limit.STRING.check(out.length());
        }
        return matcher.appendTail(out).toString();
    }

    /** Counts each character that a pattern looks at as a step. */
    private static final class Counted extends MeteredText {
        private final Budget budget;

        Counted(String text, Budget budget) {
            super(text);
            this.budget = budget;
        }

        @Override
        protected void step() {
            budget.spend(1);
        }
    }
}
