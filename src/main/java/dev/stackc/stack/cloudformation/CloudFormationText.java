package dev.stackc.stack.cloudformation;

import dev.stackc.source.Limit;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.TextBuilder;
import dev.stackc.value.Bool;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;

/** CloudFormation's strings: how it spells a scalar, joins and splits, and where it fills in dynamic references. */
final class CloudFormationText {
    private static final String DYNAMIC = "{{resolve:";

    private CloudFormationText() {}

    /** A number or a boolean as the string that CloudFormation makes of it; anything else as it is. */
    static Term asString(Term value) {
        if (value instanceof Term.Scalar scalar && scalar.value() instanceof Numeric number) {
            return scalar.with(Str.of(spelt(number)));
        }
        return value;
    }

    static String spelt(Value scalar) {
        return scalar instanceof Bool ? Boolean.toString(scalar.truthy()) : scalar.str();
    }

    static Term join(Term delimiter, Term list, Span span) {
        if (!(list instanceof Term.Items)) {
            return new Term.Unknown(span, Shape.STRING, "Fn::Join", List.of(delimiter, list));
        }
        TextBuilder text = new TextBuilder(span);
        boolean first = true;
        for (Term item : list.items()) {
            (first ? text : text.add(delimiter)).add(asString(item));
            first = false;
        }
        return finished(text.build());
    }

    /** It takes what the cloud fills in to hold no delimiter only where that is a resource's id. */
    static Term split(String delimiter, Term whole, Span span) {
        if (!(whole instanceof Term.Scalar text)
                || delimiter.isEmpty()
                || !text.gaps().stream().allMatch(gap -> gap.value() instanceof Term.Reference && delimiter.equals(","))
                || (text.gaps().isEmpty() && text.known() == null)) {
            return new Term.Unknown(span, Shape.LIST, "Fn::Split", List.of(Term.of(delimiter, span), whole));
        }
        Str mapped = text.mapped();
        Limit.ITEMS.check(mapped.text().length() / 2);
        List<Term> items = new ArrayList<>();
        for (int start = 0; start <= mapped.text().length(); ) {
            int end = mapped.text().indexOf(delimiter, start);
            end = end < 0 ? mapped.text().length() : end;
            items.add(
                    finished(new TextBuilder(span).add(text, mapped, start, end).build()));
            start = end + delimiter.length();
        }
        return new Term.Items(span, items);
    }

    /** With a gap for each dynamic reference. A string that is one gap and nothing else is that gap's value. */
    static Term finished(Term.Scalar text) {
        Term.Scalar result = text;
        if (text.value() instanceof Str string && string.text().contains(DYNAMIC)) {
            Str mapped = text.mapped();
            TextBuilder builder = new TextBuilder(text.span());
            int done = 0;
            for (int open = string.text().indexOf(DYNAMIC);
                    open >= 0;
                    open = string.text().indexOf(DYNAMIC, done)) {
                int close = string.text().indexOf("}}", open);
                if (close < 0) {
                    break;
                }
                Term name = new TextBuilder(text.span())
                        .add(text, mapped, open + DYNAMIC.length(), close)
                        .build();
                builder.add(text, mapped, done, open)
                        .add(new Term.Unknown(text.span(), Shape.STRING, "resolve", List.of(name)));
                done = close + 2;
            }
            result = builder.add(text, mapped, done, string.text().length()).build();
        }
        boolean whole = result.gaps().size() == 1 && result.value().str().length() == Placeholder.UNKNOWN.length();
        return whole ? result.gaps().get(0).value().at(text.span()) : result;
    }
}
