package dev.stackc.value;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Limit;
import dev.stackc.source.MappedText;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A string. Rendered text keeps its source map; <em>markup</em> is text that Jinja's {@code escape} leaves alone. */
public final class Str implements Value, Comparable<Str> {
    public static final Str EMPTY = of("");

    private final String text;
    private final @Nullable SourceMap map;
    private final boolean markup;
    private final Origin origin;

    /** Worked out when first asked for; threads that race write the same number. */
    private int length = -1;

    private Str(String text, @Nullable SourceMap map, boolean markup, Origin origin) {
        Limit.STRING.check(text.length());
        this.text = text;
        this.map = map;
        this.markup = markup;
        this.origin = origin;
    }

    public static Str of(String text) {
        return new Str(text, null, false, Origin.UNKNOWN);
    }

    public static Str markup(String text) {
        return new Str(text, null, true, Origin.UNKNOWN);
    }

    public static Str mapped(String text, @Nullable SourceMap map) {
        return new Str(text, map, false, Origin.UNKNOWN);
    }

    public static Str mapped(MappedText text) {
        return mapped(text.text(), text.map());
    }

    /** Any value as Python's {@code str} gives it; a string stays as it is, with its map. */
    public static Str from(Value value) {
        if (value instanceof Str string) {
            return string;
        }
        return new Str(value instanceof Bytes ? value.repr() : value.str(), null, false, value.origin());
    }

    /** Joins strings, keeping their maps. Parts without one map to {@code madeAt}. */
    public static Str concat(List<Str> parts, Span madeAt) {
        boolean anyMapped = false;
        long length = 0;
        Diagnostic caveat = null;
        for (Str part : parts) {
            anyMapped |= part.map != null;
            length += part.text.length();
            caveat = caveat == null ? part.origin.caveat() : caveat;
        }
        Limit.STRING.check(length);
        Origin origin = caveat == null ? Origin.UNKNOWN : new Origin(null, caveat);
        if (!anyMapped) {
            StringBuilder plain = new StringBuilder((int) length);
            for (Str part : parts) {
                plain.append(part.text);
            }
            return new Str(plain.toString(), null, false, origin);
        }
        MappedText joined = new MappedText();
        for (Str part : parts) {
            part.appendTo(joined, Provenance.madeBy(madeAt));
        }
        return new Str(joined.text(), joined.map(), false, origin);
    }

    public String text() {
        return text;
    }

    public @Nullable SourceMap map() {
        return map;
    }

    public boolean isMarkup() {
        return markup;
    }

    /** The same text, marked as needing no escaping. */
    public Str asMarkup() {
        return new Str(text, map, true, origin);
    }

    Str asPlain() {
        return new Str(text, map, false, origin);
    }

    /** Another text, which is markup if this is. */
    public Str withText(String other) {
        return new Str(other, null, markup, Origin.UNKNOWN);
    }

    /** The length in code points, as Python counts. */
    public int length() {
        if (length < 0) {
            length = text.codePointCount(0, text.length());
        }
        return length;
    }

    /** The UTF-16 offset of a code point. */
    int offset(int index) {
        return length() == text.length() ? index : text.offsetByCodePoints(0, index);
    }

    /** A part by UTF-16 offsets, keeping the map. */
    public Str substring(int start, int end) {
        if (start == 0 && end == text.length()) {
            return this;
        }
        if (map == null) {
            return new Str(text.substring(start, end), null, markup, Origin.UNKNOWN);
        }
        MappedText part = new MappedText();
        part.append(text, map, start, end);
        return new Str(part.text(), part.map(), markup, Origin.UNKNOWN);
    }

    /** Appends this text with its own map, or as written by {@code fallback} where it has none. */
    public void appendTo(MappedText output, Provenance fallback) {
        if (map == null || text.isEmpty()) {
            output.append(text, fallback);
        } else {
            output.append(text, map, 0, text.length());
        }
    }

    @Override
    public String typeName() {
        return markup ? "Markup" : "str";
    }

    @Override
    public boolean truthy() {
        return !text.isEmpty();
    }

    @Override
    public String str() {
        return text;
    }

    @Override
    public String repr() {
        return markup ? "Markup(" + Printing.quote(text) + ")" : Printing.quote(text);
    }

    @Override
    public List<Value> iterate() {
        Limit.ITEMS.check(text.length());
        List<Value> characters = new ArrayList<>(text.length());
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            characters.add(of(Character.toString(text.codePointAt(i))));
        }
        return characters;
    }

    @Override
    public Origin origin() {
        return origin;
    }

    @Override
    public Str withOrigin(Origin other) {
        return new Str(text, map, markup, other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Str string && text.equals(string.text);
    }

    /** By code point. It also keeps a dict fast when its keys have the same hash. */
    @Override
    public int compareTo(Str other) {
        return Comparison.compareText(text, other.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return repr();
    }
}
