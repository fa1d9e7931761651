package dev.stackc.compiler;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.source.rule.JsonSyntax;
import dev.stackc.source.rule.YamlSyntax;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Help that only a source map can give: how the rendering itself broke a document. */
final class RenderingHints {
    /** A parser notices a shifted line at the next one that fits no longer, which is seldom further on than this. */
    private static final int LINES_BACK = 8;

    private RenderingHints() {}

    /** Notes for a diagnostic whose span is still in the checked text. */
    static List<String> of(Diagnostic diagnostic, Span span) {
        String escape = EscapeHints.of(diagnostic, span);
        if (escape != null) {
            return List.of(escape);
        }
        Set<String> hints = new LinkedHashSet<>();
        boolean syntax = diagnostic.is(YamlSyntax.RULE) || diagnostic.is(JsonSyntax.RULE);
        for (Span step = span; step != null && diagnostic.isError(); step = step.producer()) {
            SourceMap map = step.file().map();
            Span producer = step.producer();
            if (map == null || producer == null || producer.file().map() != null) {
                continue;
            }
            if (syntax) {
                pythonLiteral(step, map, hints);
            }
            if (!diagnostic.is(JsonSyntax.RULE)) {
                for (int line = step.line();
                        line > 0 && line >= step.line() - (syntax ? LINES_BACK : 0) && hints.isEmpty();
                        line--) {
                    shiftedByTag(step.file().lineSpan(line), map, hints);
                    unindentedValue(step.file().lineSpan(line), map, hints);
                }
            }
        }
        return List.copyOf(hints);
    }

    private static void pythonLiteral(Span place, SourceMap map, Set<String> hints) {
        for (SourceMap.Segment segment : map.between(Math.max(0, place.start() - 1), place.start() + 1)) {
            String printed = place.file().text().substring(segment.start(), segment.end());
            boolean container = (printed.startsWith("[") || printed.startsWith("{"))
                    && printed.matches("(?s).*('|True|False|None).*");
            if (!segment.from().verbatim()
                    && (container || List.of("True", "False", "None").contains(printed))) {
                hints.add("the value at " + segment.from().span().location()
                        + " is printed as Python writes it; add | to_json");
            }
        }
    }

    /** The spaces before a block tag stay, and join those of the next line, since the tag's own line end is trimmed. */
    private static void shiftedByTag(Span line, SourceMap map, Set<String> hints) {
        SourceMap.Segment first = map.at(line.start());
        if (first == null || !first.from().verbatim() || first.end() >= line.end()) {
            return;
        }
        Span written = first.from().span();
        String template = written.file().text();
        boolean beforeTag = template.startsWith("{%", written.end()) || template.startsWith("{#", written.end());
        SourceMap.Segment next = map.at(first.end());
        Span tag = written.file().span(written.end(), written.end());
        if (beforeTag
                && next != null
                && next.from().span().line() != tag.line()
                && line.file().span(line.start(), first.end()).text().isBlank()) {
            hints.add("the tag at " + tag.location()
                    + " is indented, and its spaces shift the line after it; start the tag in column 1,"
                    + " or make the first line #jinja2: lstrip_blocks: True");
        }
    }

    /** A line that a value began itself, further left than the line that printed the value. */
    private static void unindentedValue(Span line, SourceMap map, Set<String> hints) {
        SourceMap.Segment segment = map.at(line.start());
        SourceMap.Segment opening = map.at(0);
        if (segment == null || opening == null || line.text().isBlank()) {
            return;
        }
        SourceFile template = opening.from().span().file();
        boolean foreign = !segment.from().span().file().equals(template);
        int start = segment.start();
        for (SourceMap.Segment before = map.at(start - 1);
                foreign
                        && start > 0
                        && before != null
                        && !before.from().span().file().equals(template);
                before = map.at(start - 1)) {
            start = before.start();
        }
        Span printing = line.file().lineSpan(line.file().line(start));
        if ((foreign || !segment.from().verbatim())
                && start < line.start()
                && start > printing.start()
                && indent(line) < Math.max(1, indent(printing))) {
            Span site = foreign
                    ? line.file().span(start - 1, start)
                    : segment.from().span();
            hints.add("the value at " + site.location()
                    + " has several lines, and only its first is indented; add | indent(" + (start - printing.start())
                    + ")");
        }
    }

    private static int indent(Span line) {
        return line.stripped().start() - line.start();
    }
}
