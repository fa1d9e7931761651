package dev.stackc.filter.encoding;

import org.jspecify.annotations.Nullable;

/**
 * The options of PyYAML's {@code dump}.
 *
 * @param flow whether collections go in brackets; null for only those that hold nothing but plain scalars
 * @param style one of {@code ' " | >} for every scalar, or empty
 */
public record YamlLayout(
        int indent,
        int width,
        @Nullable Boolean flow,
        String style,
        boolean sortKeys,
        boolean explicitStart,
        boolean explicitEnd,
        boolean canonical,
        String lineBreak) {

    /** Falls back where libyaml does: on an indent outside 2 to 9, a width too narrow for it, and an unknown line break. */
    public YamlLayout {
        indent = indent < 2 || indent > 9 ? 2 : indent;
        lineBreak = lineBreak.equals("\r") || lineBreak.equals("\r\n") ? lineBreak : "\n";
        width = width < 0 ? Integer.MAX_VALUE : width <= indent * 2 ? 80 : width;
    }
}
