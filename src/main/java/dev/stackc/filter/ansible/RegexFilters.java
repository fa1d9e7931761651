package dev.stackc.filter.ansible;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.regex.PythonRegex;
import dev.stackc.source.Fault;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code regex_*} filters. */
final class RegexFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "regex_replace(pattern, replacement, ignorecase, multiline, count, mandatory_count)",
            "regex_search(regex, *groups, ignorecase, multiline, **ignored)",
            "regex_findall(regex, multiline, ignorecase)",
            "regex_escape(re_type)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "regex_replace" -> replace(call);
            case "regex_search" -> search(call);
            case "regex_findall" -> findAll(call);
            case "regex_escape" -> escape(call);
            default -> throw call.unanswered();
        };
    }

    static PythonRegex compile(Call call, String pattern, Parameters given) {
        return PythonRegex.compile(pattern, given.flag("ignorecase", false), given.flag("multiline", false))
                .chargedTo(call.host().budget());
    }

    private static Value replace(Call call) {
        Parameters given = call.bind();
        PythonRegex.Substitution result = compile(call, given.string("pattern", ""), given)
                .substitute(call.input().str(), given.string("replacement", ""), given.integer("count", 0));
        if (given.flag("mandatory_count", false)
                && !given.get("mandatory_count").equals(Int.of(result.count()))) {
            throw Fault.evaluation("mandatory_count is "
                    + given.get("mandatory_count").repr() + ", but the number of matches is " + result.count());
        }
        return Str.of(result.text());
    }

    private static Value search(Call call) {
        Parameters given = call.bind();
        List<String> wanted = call.arguments().skip(1).positional().stream()
                .map(RegexFilters::groupReference)
                .toList();
        PythonRegex regex = compile(call, given.string("regex"), given);
        MatchResult match = regex.search(call.input().str());
        if (match == null || wanted.isEmpty()) {
            return match == null ? None.NONE : Str.of(match.group());
        }
        ListValue groups = new ListValue();
        for (String reference : wanted) {
            String group = match.group(regex.group(reference));
            groups.add(group == null ? None.NONE : Str.of(group));
        }
        return groups;
    }

    private static String groupReference(Value argument) {
        Matcher reference = Pattern.compile("\\\\(?:g<(\\S+)>|(\\d+))").matcher(argument.str());
        if (!reference.lookingAt()) {
            throw Fault.evaluation(
                    "after its pattern regex_search takes only groups, such as '\\\\1' or '\\\\g<name>'");
        }
        return reference.group(reference.group(1) == null ? 2 : 1);
    }

    private static Value findAll(Call call) {
        Parameters given = call.bind();
        PythonRegex regex = compile(call, given.string("regex"), given);
        ListValue found = new ListValue();
        regex.forEachMatch(call.input().str(), 0, match -> {
            List<Value> groups = new ArrayList<>();
            for (int i = Math.min(1, regex.groupCount()); i <= regex.groupCount(); i++) {
                Str group = match.group(i) == null ? Str.EMPTY : Str.of(match.group(i));
                call.host().budget().spend(1 + group.text().length() / 16);
                groups.add(group);
            }
            found.add(groups.size() == 1 ? groups.get(0) : new Tuple(groups));
        });
        return found;
    }

    private static Value escape(Call call) {
        return switch (call.bind().string("re_type", "python")) {
            case "python" -> Str.of(PythonRegex.escape(call.input().str()));
            case "posix_basic" -> Str.of(PythonRegex.backslashed(call.input().str(), "].[^$*\\"));
            default ->
                throw Fault.evaluation(
                        "the argument \"re_type\" of regex_escape must be \"python\" or \"posix_basic\"");
        };
    }
}
