package dev.stackc.review.diff;

import dev.stackc.source.Placeholder;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds a value of the earlier stack against one of the later.
 *
 * @param scalars when two known scalars are the same
 */
record TermComparison(BiPredicate<Value, Value> scalars, Resources resources) {
    /** For templates as they are written, where {@code 1}, {@code "1"} and {@code true} all differ. */
    static final TermComparison WRITTEN = new TermComparison(
            (one, other) -> one.typeName().equals(other.typeName()) && one.str().equals(other.str()),
            (resource, attribute) -> Likeness.SAME);

    /** The functions whose result is sure to change with any argument. */
    private static final Set<String> FAITHFUL = Set.of(
            "Fn::Base64",
            "Fn::Join",
            "Fn::Split",
            "Fn::ToJsonString",
            "Fn::Cidr",
            "list_join",
            "str_split",
            "digest",
            "make_url",
            "members");

    /** What becomes of the resources that values refer to. */
    interface Resources {
        /** Whether a resource of the later stack keeps an attribute, or its id where that is null. */
        Likeness keeps(Resource resource, @Nullable String attribute);
    }

    Likeness compare(@Nullable Term earlier, @Nullable Term later) {
        if (earlier == null || later == null) {
            Term sole = earlier == null ? later : earlier;
            return sole == null
                    ? Likeness.SAME
                    : mayBeLeftOut(ShownValue.bare(sole)) ? Likeness.UNKNOWN : Likeness.DIFFERENT;
        }
        Term before = ShownValue.bare(earlier);
        Term after = ShownValue.bare(later);
        if (before instanceof Term.Unknown first && after instanceof Term.Unknown second) {
            return calls(first, second);
        }
        if (before instanceof Term.Reference first && after instanceof Term.Reference second) {
            return same(first, second) ? resources.keeps(second.target(), null) : Likeness.DIFFERENT;
        }
        if (before instanceof Term.Scalar first && after instanceof Term.Scalar second) {
            return scalars(filled(first), filled(second));
        }
        if (before.getClass() != after.getClass()) {
            return couldMatch(before, after) || couldMatch(after, before) ? Likeness.UNKNOWN : Likeness.DIFFERENT;
        }
        if (before instanceof Term.Items) {
            return lists(before.items(), after.items());
        }
        Likeness all = Likeness.SAME;
        for (String key : keys(before, after)) {
            all = all.and(compare(before.get(key), after.get(key)));
        }
        return all;
    }

    /** The later mapping's keys, and then those that it dropped. */
    static Set<String> keys(Term before, Term after) {
        Set<String> keys = new LinkedHashSet<>(after.fields().keySet());
        keys.addAll(before.fields().keySet());
        return keys;
    }

    private static boolean mayBeLeftOut(Term term) {
        return term instanceof Term.Unknown open
                && open.function().equals(Term.CHOICE)
                && open.parts().stream().anyMatch(Term::isNull);
    }

    private static boolean same(Term.Reference before, Term.Reference after) {
        return before.target().address().equals(after.target().address());
    }

    /** Whether what only the cloud knows could turn out to be the other value. */
    private static boolean couldMatch(Term open, Term other) {
        if (open instanceof Term.Unknown unknown) {
            return !(other instanceof Term.Items || other instanceof Term.Fields) || unknown.shape() != Shape.STRING;
        }
        return open instanceof Term.Reference
                && other instanceof Term.Scalar text
                && text.value() instanceof Str
                && text.value().truthy();
    }

    private Likeness lists(List<Term> before, List<Term> after) {
        if (before.size() != after.size()) {
            boolean open = Stream.concat(before.stream(), after.stream()).anyMatch(TermComparison::mayBeLeftOut);
            return open ? Likeness.UNKNOWN : Likeness.DIFFERENT;
        }
        Likeness all = Likeness.SAME;
        for (int i = 0; i < before.size(); i++) {
            all = all.and(compare(before.get(i), after.get(i)));
        }
        return all;
    }

    private Likeness calls(Term.Unknown before, Term.Unknown after) {
        if (!before.function().equals(after.function())) {
            return Likeness.UNKNOWN;
        }
        List<Term> old = before.arguments();
        List<Term> changed = after.arguments();
        if (after.function().equals(Term.ATTRIBUTE)
                && old.get(0) instanceof Term.Reference first
                && changed.get(0) instanceof Term.Reference second) {
            if (!same(first, second)
                    || !lists(old.subList(1, old.size()), changed.subList(1, changed.size()))
                            .isSame()) {
                return Likeness.DIFFERENT;
            }
            String name = changed.size() > 1 ? changed.get(1).text() : null;
            return resources.keeps(second.target(), name == null ? "show" : name);
        }
        Likeness arguments = lists(old, changed);
        if (after.function().equals(Term.CHOICE)
                && !arguments.isSame()
                && compare(old.get(0), changed.get(0)).isSame()) {
            Likeness whenTrue = compare(old.get(1), changed.get(1));
            return whenTrue.same() == compare(old.get(2), changed.get(2)).same() ? whenTrue : arguments.hedged();
        }
        return FAITHFUL.contains(after.function()) || picksAmongDistinct(before, after)
                ? arguments
                : arguments.hedged();
    }

    /** No two zones, and no two blocks of a network, are the same. */
    private static boolean picksAmongDistinct(Term.Unknown before, Term.Unknown after) {
        return Stream.of(before, after)
                .allMatch(call -> call.function().equals("Fn::Select")
                        && call.parts().get(0).items().stream()
                                .anyMatch(list -> list instanceof Term.Unknown made
                                        && made.function().matches("Fn::GetAZs|Fn::Cidr")));
    }

    /** With the gaps closed that only hide a known value. */
    private static Term.Scalar filled(Term.Scalar string) {
        if (string.gaps().stream().noneMatch(gap -> ShownValue.bare(gap.value()) instanceof Term.Scalar)) {
            return string;
        }
        StringBuilder text = new StringBuilder();
        List<Term.Gap> gaps = new ArrayList<>();
        int done = 0;
        for (Term.Gap gap : string.gaps()) {
            text.append(string.value().str(), done, gap.offset());
            Term.Scalar inner = ShownValue.bare(gap.value()) instanceof Term.Scalar known ? filled(known) : null;
            for (Term.Gap open : inner == null ? List.of(new Term.Gap(0, gap.value())) : inner.gaps()) {
                gaps.add(new Term.Gap(text.length() + open.offset(), open.value()));
            }
            text.append(
                    inner == null
                            ? Placeholder.UNKNOWN
                            : inner.isNull() ? "" : inner.value().str());
            done = gap.end();
        }
        return new Term.Scalar(
                string.span(),
                string.written(),
                Str.of(text + string.value().str().substring(done)),
                null,
                gaps,
                false);
    }

    private Likeness scalars(Term.Scalar before, Term.Scalar after) {
        String old = before.value().str();
        String changed = after.value().str();
        List<Term> oldGaps = before.parts();
        List<Term> newGaps = after.parts();
        if (scalars.test(before.value(), after.value())) {
            return lists(oldGaps, newGaps);
        }
        // A value that has become a secret or a parameter may well be the one that it was.
        boolean opens = (before.known() == null) != (after.known() == null) || oldGaps.size() != newGaps.size();
        return opens && (fits(old, changed) || fits(changed, old)) ? Likeness.UNKNOWN : Likeness.DIFFERENT;
    }

    /** Whether a text holds the known parts of a pattern in order. */
    private static boolean fits(String pattern, String text) {
        String[] parts = pattern.split(Placeholder.UNKNOWN + "|" + Placeholder.STAND_IN + "[-\\w]*", -1);
        int at = 0;
        for (int i = 0; i < parts.length - 1 && at >= 0; i++) {
            at = text.indexOf(parts[i], at);
            at = at < 0 ? at : at + parts[i].length();
        }
        return parts.length > 1
                && at >= 0
                && text.startsWith(parts[0])
                && text.substring(at).endsWith(parts[parts.length - 1]);
    }
}
