package dev.stackc.filter.ansible;

import dev.stackc.filter.Call;
import dev.stackc.source.Fault;
import dev.stackc.value.Bool;
import dev.stackc.value.Comparison;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.Parameters;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code version} test. Each scheme turns a version into a key that Python's order of values sorts. */
final class Versions {
    private static final Pattern LOOSE_PART = Pattern.compile("(\\d++)|[a-z]++|[^\\da-z.]++");
    private static final Pattern STRICT = Pattern.compile("(\\d++)\\.(\\d++)(?:\\.(\\d++))?(?:([ab])(\\d++))?\\n?");
    private static final Pattern SEMANTIC = Pattern.compile(
            "(0|[1-9]\\d*+)\\.(0|[1-9]\\d*+)\\.(0|[1-9]\\d*+)(?:-([-.\\p{Alnum}]++))?(?:\\+[-\\p{Alnum}]++(?:\\.[-\\p{Alnum}]++)*+)?\\n?");
    private static final Pattern PEP_440 = Pattern.compile("v?(?:(?<epoch>\\d++)!)?(?<release>\\d++(?:\\.\\d++)*+)"
            + "(?:[-_.]?(?<stage>alpha|a|beta|b|preview|pre|c|rc)[-_.]?(?<pre>\\d*+))?"
            + "(?:(?:-(?=\\d)|[-_.]?(?:post|rev|r)[-_.]?)(?<post>\\d*+))?"
            + "(?:[-_.]?dev[-_.]?(?<dev>\\d*+))?(?:\\+(?<local>[a-z\\d]++(?:[-_.][a-z\\d]++)*+))?");
    private static final Value FIRST = Real.of(Double.NEGATIVE_INFINITY);
    private static final Value LAST = Real.of(Double.POSITIVE_INFINITY);

    private Versions() {}

    static boolean holds(Call call) {
        Parameters given = call.bind();
        if (given.optional("strict") != null && given.optional("version_type") != null) {
            throw Fault.evaluation(call.name() + " takes strict or version_type, not both");
        }
        if (!call.input().truthy() || !given.get("version").truthy()) {
            throw Fault.evaluation(call.name() + " cannot compare an empty version");
        }
        String scheme = given.flag("strict", false)
                ? "strict"
                : given.flag("version_type", false) ? given.string("version_type") : "loose";
        String operator = operator(given.string("operator", "eq"));
        Value left = key(scheme, call.input().str());
        Value right = key(scheme, given.get("version").str());
        int order;
        try {
            order = Comparison.compare(left, right);
        } catch (Fault unordered) {
            throw Fault.evaluation("the versions cannot be compared: one has a number where the other has a word")
                    .note("version_type='semver' or 'pep440' may suit them");
        }
        return Comparison.holds(operator, Int.of(order), Int.of(0));
    }

    private static String operator(String written) {
        return switch (written) {
            case "==", "=", "eq" -> "==";
            case "!=", "<>", "ne" -> "!=";
            case "<", "lt" -> "<";
            case "<=", "le" -> "<=";
            case ">", "gt" -> ">";
            case ">=", "ge" -> ">=";
            default ->
                throw Fault.evaluation("\"" + written + "\" is no operator for versions; use ==, !=, <, <=, > or >=");
        };
    }

    private static Value key(String scheme, String version) {
        return switch (scheme) {
            case "loose" ->
                new ListValue(LOOSE_PART
                        .matcher(version)
                        .results()
                        .map(Versions::loosePart)
                        .toList());
            case "strict" -> strict(parsed(STRICT, version, scheme));
            case "semver", "semantic" -> semantic(parsed(SEMANTIC, version, scheme));
            case "pep440" -> pep440(parsed(PEP_440, version.strip().toLowerCase(Locale.ROOT), scheme));
            default -> throw Fault.evaluation("version_type must be loose, strict, semver, semantic or pep440");
        };
    }

    private static Value loosePart(MatchResult part) {
        return part.group(1) == null ? Str.of(part.group()) : number(part.group());
    }

    private static Matcher parsed(Pattern form, String version, String scheme) {
        Matcher parts = form.matcher(version);
        if (!parts.matches()) {
            throw invalid(scheme);
        }
        return parts;
    }

    private static Fault invalid(String scheme) {
        return Fault.evaluation("one of the versions does not have the form that " + scheme + " needs");
    }

    private static Value number(@Nullable String digits) {
        return digits == null || digits.isEmpty() ? Int.of(0) : Int.parse(digits, 10);
    }

    private static Value strict(Matcher parts) {
        Value stage = Str.of(Objects.requireNonNullElse(parts.group(4), "final"));
        return Tuple.of(
                number(parts.group(1)), number(parts.group(2)), number(parts.group(3)), stage, number(parts.group(5)));
    }

    private static Value semantic(Matcher parts) {
        String early = parts.group(4);
        ListValue labels = new ListValue();
        for (String label : early == null ? new String[0] : early.split("\\.", -1)) {
            if (label.matches("|0\\d+")) {
                throw invalid("semver");
            }
            labels.add(label(label, FIRST));
        }
        return Tuple.of(
                number(parts.group(1)), number(parts.group(2)), number(parts.group(3)), Bool.of(early == null), labels);
    }

    /** A number or a word; numbers go before or after all words. */
    private static Value label(String text, Value rankOfNumbers) {
        return text.matches("\\d+") ? Tuple.of(rankOfNumbers, number(text)) : Tuple.of(Int.of(0), Str.of(text));
    }

    private static Value pep440(Matcher parts) {
        List<Value> release =
                new ArrayList<>(Arrays.stream(parts.group("release").split("\\.", -1))
                        .map(Versions::number)
                        .toList());
        while (!release.isEmpty() && !release.get(release.size() - 1).truthy()) {
            release.remove(release.size() - 1);
        }
        String stage = parts.group("stage");
        String post = parts.group("post");
        String dev = parts.group("dev");
        Value rank =
                stage != null ? Int.of(Math.min(stage.charAt(0), 'c')) : post == null && dev != null ? FIRST : LAST;
        String local = parts.group("local");
        List<Value> labels = local == null
                ? List.of()
                : Arrays.stream(local.split("[-_.]", -1))
                        .map(each -> label(each, LAST))
                        .toList();
        return Tuple.of(
                number(parts.group("epoch")),
                new Tuple(release),
                rank,
                number(parts.group("pre")),
                post == null ? FIRST : number(post),
                dev == null ? LAST : number(dev),
                new Tuple(labels));
    }
}
