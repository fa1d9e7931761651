package dev.stackc.compiler;

import dev.stackc.source.CoreRule;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Help that only a source map can give: how the rendering itself broke a document. */
final class RenderingHints {
    private RenderingHints() {}

    /** Notes for a diagnostic whose span is still in the checked text. */
    static List<String> of(Diagnostic diagnostic, Span span) {
        List<String> hints = new ArrayList<>();
        SourceMap map = span.file().map();
        if (map == null || !diagnostic.isError()) {
            return hints;
        }
        Span line = span.file().lineSpan(span.line());
        for (SourceMap.Segment segment : map.between(line.start(), line.end())) {
            if (!segment.from().verbatim() && segment.start() < line.start() && diagnostic.is(CoreRule.YAML_SYNTAX)) {
                hints.add("the value printed at " + segment.from().span().location()
                        + " has several lines; add | indent");
            }
        }
        return hints;
    }
}
