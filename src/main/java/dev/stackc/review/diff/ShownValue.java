package dev.stackc.review.diff;

import dev.stackc.document.JsonWriter;
import dev.stackc.source.Limit;
import dev.stackc.stack.Platform;
import dev.stackc.stack.Term;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;

/** Terms as a report shows them: plain data, with what only the cloud knows written as the function that gives it. */
public record ShownValue(Platform platform) {
    public Value of(Term written) {
        Term term = bare(written);
        if (term instanceof Term.Scalar scalar) {
            return scalar.gaps().isEmpty() ? scalar.value() : Str.of(text(scalar));
        }
        if (term instanceof Term.Reference reference) {
            return Dict.of(
                    platform.key("get_resource"), Str.of(reference.target().address()));
        }
        if (term instanceof Term.Fields) {
            Dict dict = new Dict();
            term.fields().forEach((key, field) -> dict.put(key, of(field.value())));
            return dict;
        }
        List<Value> parts = new ArrayList<>(term.parts().stream().map(this::of).toList());
        if (!(term instanceof Term.Unknown unknown)) {
            return new ListValue(parts);
        }
        if (unknown.function().equals(Term.ATTRIBUTE) && term.parts().get(0) instanceof Term.Reference owner) {
            parts.set(0, Str.of(owner.target().address()));
            return Dict.of(platform.key("get_attr"), new ListValue(parts));
        }
        return Dict.of(
                unknown.function().equals(Term.CHOICE) ? platform.key("if") : unknown.function(),
                parts.size() == 1 ? parts.get(0) : new ListValue(parts));
    }

    /** With each part that the cloud fills in written as <code>${...}</code>. */
    String text(Term.Scalar string) {
        String text = string.value().str();
        StringBuilder shown = new StringBuilder();
        int done = 0;
        for (Term.Gap gap : string.gaps()) {
            shown.append(text, done, gap.offset());
            shown.append(
                    bare(gap.value()) instanceof Term.Scalar known
                            ? text(known)
                            : "$" + JsonWriter.compact(of(gap.value())));
            Limit.STRING.check(shown.length());
            done = gap.end();
        }
        return shown.append(text, done, text.length()).toString();
    }

    /** The value behind one that the checks leave alone. */
    static Term bare(Term term) {
        return term instanceof Term.Unknown unknown && unknown.function().isEmpty()
                ? bare(unknown.arguments().get(0))
                : term;
    }
}
