package dev.stackc.python;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import dev.stackc.value.Origin;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import dev.stackc.value.rule.ValueHtmlEscaped;
import java.util.List;

/** The escaping that markup, the result of {@code escape} and {@code safe}, applies to text that is joined to it. */
public final class Markup {
    private Markup() {}

    /** Markup as it is, and anything else as escaped markup. */
    public static Str escape(Value value) {
        Str string = Str.from(value);
        return string.isMarkup() ? string : Str.markup(escape(string.text()));
    }

    public static String escape(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            Limit.STRING.check(out.length());
            char c = text.charAt(i);
            switch (c) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '\'' -> out.append("&#39;");
                case '"' -> out.append("&#34;");
                default -> out.append(c);
            }
        }
        return out.toString();
    }

    /** As {@link #escape(Value)}, with a warning for the output where that changed anything. */
    public static Str escape(Value value, Span site) {
        Str string = Str.from(value);
        Str escaped = escape(string);
        return escaped.text().equals(string.text())
                ? string.asMarkup()
                : escaped.withOrigin(new Origin(
                        null,
                        Diagnostic.of(
                                ValueHtmlEscaped.RULE,
                                site,
                                "HTML escaping changed a value in a file that is not markup")));
    }

    /** Joins strings; where one is markup, so is the result, and the others are escaped. */
    public static Str concat(List<Str> parts, Span site) {
        boolean markup = false;
        for (Str part : parts) {
            markup |= part.isMarkup();
        }
        if (!markup) {
            return Str.concat(parts, site);
        }
        return Str.concat(parts.stream().map(part -> escape(part, site)).toList(), site)
                .asMarkup();
    }
}
