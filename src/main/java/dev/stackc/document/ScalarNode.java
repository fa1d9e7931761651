package dev.stackc.document;

import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import org.jspecify.annotations.Nullable;

/** A string, number, boolean, date or null. Compared by identity. */
public final class ScalarNode implements Node {
    private final Span span;
    private final @Nullable String tag;
    private final String text;
    private final Value value;
    private final Style style;

    /** How the scalar was written. */
    public enum Style {
        PLAIN,
        SINGLE_QUOTED,
        DOUBLE_QUOTED,
        LITERAL,
        FOLDED
    }

    public ScalarNode(Span span, @Nullable String tag, String text, Value value, Style style) {
        this.span = span;
        this.tag = tag;
        this.text = text;
        this.value = value;
        this.style = style;
    }

    /** A string that is the span's own text. */
    public static ScalarNode verbatim(Span span) {
        return new ScalarNode(span, null, span.text(), Str.of(span.text()), Style.PLAIN);
    }

    @Override
    public Span span() {
        return span;
    }

    @Override
    public @Nullable String tag() {
        return tag;
    }

    /** The content before typing: {@code 0755} for the number 493. */
    public String text() {
        return text;
    }

    public Style style() {
        return style;
    }

    @Override
    public Value toValue() {
        return value;
    }

    @Override
    public @Nullable String string() {
        return value instanceof Str ? text : null;
    }

    @Override
    public boolean isNull() {
        return value instanceof None;
    }

    @Override
    public String describe() {
        if (value instanceof Numeric) {
            return value instanceof Bool ? "a boolean" : "a number";
        }
        return value instanceof Str ? "a string" : isNull() ? "null" : value.describe();
    }

    /** The content as a file of its own that maps back here: an embedded document, or a variable's template. */
    public SourceFile asFile(String name) {
        return ScalarAlignment.align(this).toFile(name);
    }
}
