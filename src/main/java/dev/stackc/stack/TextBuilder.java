package dev.stackc.stack;

import dev.stackc.source.MappedText;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Provenance;
import dev.stackc.source.Span;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.List;

/** Assembles a string for either cloud. Each part keeps its map to where it was written, and each unknown its gap. */
public final class TextBuilder {
    private final Span span;
    private final MappedText text = new MappedText();
    private final List<Term.Gap> gaps = new ArrayList<>();

    /** The span is that of the function that makes the string. */
    public TextBuilder(Span span) {
        this.span = span;
    }

    /** A scalar's text; anything else, and a hidden value, leaves a gap. */
    public TextBuilder add(Term part) {
        if (part instanceof Term.Scalar scalar && !scalar.hidden()) {
            Str mapped = scalar.mapped();
            return add(scalar, mapped, 0, mapped.text().length());
        }
        gaps.add(new Term.Gap(text.length(), part));
        text.append(Placeholder.UNKNOWN, Provenance.madeBy(part.span()));
        return this;
    }

    /** A slice of a string that cuts no gap; {@code mapped} is its {@link Term.Scalar#mapped}. */
    public TextBuilder add(Term.Scalar source, Str mapped, int start, int end) {
        if (source.hidden()) {
            return add(source.with(Str.of(mapped.text().substring(start, end))));
        }
        for (Term.Gap gap : source.gaps()) {
            if (gap.offset() >= start && gap.offset() < end) {
                gaps.add(new Term.Gap(text.length() + gap.offset() - start, gap.value()));
            }
        }
        if (start < end) {
            mapped.substring(start, end).appendTo(text, Provenance.madeBy(span));
        }
        return this;
    }

    public Term.Scalar build() {
        return new Term.Scalar(span, span, Str.mapped(text), null, List.copyOf(gaps), false);
    }
}
