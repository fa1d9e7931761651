package dev.stackc.review.diff;

import com.github.difflib.patch.AbstractDelta;
import dev.stackc.document.JsonWriter;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.stack.Platform;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.TypeFacts;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the changes within a value. Key order and style are no change, and an item put into a list moves no other. */
final class ValueDiff {
    private static final Set<String> REFERENCES = Set.of("get_resource", "get_attr", "get_param", "Ref", "Fn::GetAtt");

    /** In steps: a change is kept and printed, and a list's values are compared and spelt again at each level. */
    private static final int CHANGE = 250;

    private static final int LISTED_VALUE = 10;

    private final TermComparison comparison;
    private final ShownValue shown;
    private final HiddenValues hidden;
    private final Set<SourceFile> shownFiles;
    private final Budget budget;
    private final List<String> path = new ArrayList<>();

    /** The files whose text goes into a change are added to {@code shownFiles}. */
    ValueDiff(
            TermComparison comparison,
            Platform platform,
            HiddenValues hidden,
            Set<SourceFile> shownFiles,
            Budget budget) {
        this.budget = budget;
        this.comparison = comparison;
        this.shown = new ShownValue(platform);
        this.hidden = hidden;
        this.shownFiles = shownFiles;
    }

    List<PropertyChange> between(@Nullable Term before, @Nullable Term after) {
        List<PropertyChange> changes = new ArrayList<>();
        try {
            compare(before, after, changes);
        } catch (Fault limit) {
            throw limit.orAt(
                    Objects.requireNonNull(after != null ? after : before).span());
        }
        return changes;
    }

    private void compare(@Nullable Term earlier, @Nullable Term later, List<PropertyChange> changes) {
        Term before = earlier == null ? null : ShownValue.bare(earlier);
        Term after = later == null ? null : ShownValue.bare(later);
        if (before instanceof Term.Fields
                && after instanceof Term.Fields
                && !isCall(before, after)
                && !isHiddenWhole(before, after)) {
            for (String key : TermComparison.keys(before, after)) {
                step(key, before.get(key), after.get(key), changes);
            }
            return;
        }
        Likeness likeness = comparison.compare(before, after);
        if (likeness.isSame()) {
            return;
        }
        if (before instanceof Term.Items && after instanceof Term.Items && !isHiddenWhole(before, after)) {
            lists(before.items(), after.items(), changes);
        } else if (before instanceof Term.Unknown first
                && after instanceof Term.Unknown second
                && isEncoded(first)
                && isEncoded(second)) {
            step(second.function(), first.arguments().get(0), second.arguments().get(0), changes);
        } else {
            budget.spend(CHANGE);
            changes.add(change(before, after, likeness));
        }
    }

    private static boolean isEncoded(Term.Unknown call) {
        return call.function().equals("Fn::Base64");
    }

    /** The keys and the length of a hidden value are hidden too. */
    private static boolean isHiddenWhole(Term before, Term after) {
        return Stream.of(before, after)
                .anyMatch(term -> !term.parts().isEmpty()
                        && term.parts().stream()
                                .allMatch(part -> part.span()
                                                .equals(term.parts().get(0).span())
                                        && part.span().start() == part.span().end()
                                        && part.isSensitive()));
    }

    /** In a template as it is written, a reference or a change of function is shown whole. */
    private static boolean isCall(Term before, Term after) {
        String old = function(before);
        String changed = function(after);
        return REFERENCES.contains(old) || REFERENCES.contains(changed) || !old.equals(changed);
    }

    private static String function(Term mapping) {
        String key = mapping.fields().size() == 1
                ? mapping.fields().keySet().iterator().next()
                : "";
        return REFERENCES.contains(key) || key.matches("Fn::\\w+|str_replace|list_join|if|repeat") ? key : "";
    }

    private void step(String key, @Nullable Term before, @Nullable Term after, List<PropertyChange> changes) {
        path.add(key);
        compare(before, after, changes);
        path.remove(path.size() - 1);
    }

    private void lists(List<Term> before, List<Term> after, List<PropertyChange> changes) {
        int from = 0;
        int to = 0;
        for (AbstractDelta<String> delta :
                TextDiff.deltas(spelt(before), spelt(after)).orElse(List.of())) {
            int oldStart = delta.getSource().getPosition();
            int newStart = delta.getTarget().getPosition();
            pairs(before.subList(from, oldStart), from, after.subList(to, newStart), to, changes);
            from = oldStart + delta.getSource().size();
            to = newStart + delta.getTarget().size();
            pairs(before.subList(oldStart, from), oldStart, after.subList(newStart, to), newStart, changes);
        }
        pairs(before.subList(from, before.size()), from, after.subList(to, after.size()), to, changes);
    }

    private static long size(List<Term> terms) {
        long size = terms.size();
        for (Term term : terms) {
            size += size(term.parts());
        }
        return size;
    }

    private List<String> spelt(List<Term> items) {
        budget.spend(LISTED_VALUE * size(items));
        return items.stream().map(item -> JsonWriter.compact(shown.of(item))).toList();
    }

    private void pairs(List<Term> before, int oldStart, List<Term> after, int newStart, List<PropertyChange> changes) {
        for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
            step(
                    "[" + (i + (i < after.size() ? newStart : oldStart)) + "]",
                    i < before.size() ? before.get(i) : null,
                    i < after.size() ? after.get(i) : null,
                    changes);
        }
    }

    private PropertyChange change(@Nullable Term before, @Nullable Term after, Likeness likeness) {
        Term placed = Objects.requireNonNull(after != null ? after : before);
        Span place = placed instanceof Term.Scalar scalar ? scalar.written() : placed.span();
        boolean certain = likeness.same() == Truth.FALSE;
        List<String> at = List.copyOf(path);
        if (likeness.follows() != null) {
            return new PropertyChange(
                    at, null, null, null, likeness.follows(), TypeFacts.Effect.IN_PLACE, false, certain, place);
        }
        String old = text(before);
        String changed = text(after);
        PropertyChange change;
        if (old != null && changed != null && !old.equals(changed) && (old.contains("\n") || changed.contains("\n"))) {
            noteShown(after);
            change = new PropertyChange(
                    at,
                    null,
                    null,
                    TextDiff.hunks(old, changed),
                    null,
                    TypeFacts.Effect.IN_PLACE,
                    false,
                    certain,
                    firstDifference(old, changed, after, place));
        } else {
            change = new PropertyChange(
                    at,
                    before == null ? null : shown.of(before),
                    after == null ? null : shown.of(after),
                    null,
                    null,
                    TypeFacts.Effect.IN_PLACE,
                    false,
                    certain,
                    place);
        }
        return hidden.isIn(before, at) || hidden.isIn(after, at) ? change.mask() : change;
    }

    /** Empty for a value that is absent, and null for one that is no string. */
    private @Nullable String text(@Nullable Term term) {
        return term == null
                ? ""
                : term instanceof Term.Scalar scalar && scalar.value() instanceof Str ? shown.text(scalar) : null;
    }

    private void noteShown(@Nullable Term text) {
        SourceMap map =
                text instanceof Term.Scalar scalar && scalar.value() instanceof Str string ? string.map() : null;
        for (SourceMap.Segment segment : map == null ? List.<SourceMap.Segment>of() : map.segments()) {
            shownFiles.add(segment.from().span().file());
        }
    }

    /** Where the first changed line of a text was written. No gap holds a line end, so lines can be counted. */
    private static Span firstDifference(String old, String changed, @Nullable Term after, Span otherwise) {
        if (!(after instanceof Term.Scalar scalar)) {
            return otherwise;
        }
        Str mapped = scalar.mapped();
        int first = Arrays.mismatch(old.toCharArray(), changed.toCharArray());
        int at = scalar.gaps().isEmpty()
                ? first
                : SourceFile.of("", mapped.text())
                        .lineSpan(SourceFile.of("", changed).line(first))
                        .start();
        SourceMap map = mapped.map();
        return Objects.requireNonNullElse(map == null ? null : map.resolve(at, at + 1), otherwise);
    }
}
