package dev.stackc.compiler;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateSyntax;
import org.jspecify.annotations.Nullable;

/** How to write text that one language takes for its own, and that was meant for the next. */
final class EscapeHints {
    private EscapeHints() {}

    /** Null for a fault of another cause. Terraform's engine gives its own. */
    static @Nullable String of(Diagnostic diagnostic, Span span) {
        if (diagnostic.is(TemplateSyntax.RULE)) {
            Span line = span.file().lineSpan(span.line());
            int reference = line.text().indexOf("{{resolve:");
            return reference >= 0 && line.start() + reference <= span.start()
                    ? "for CloudFormation's dynamic reference at " + span.location()
                            + ", wrap it in {% raw %} and {% endraw %}, or give the file engine: copy"
                    : null;
        }
        String text = span.file().text();
        int close = text.startsWith("${", span.start() - 2) ? text.indexOf('}', span.start()) : -1;
        boolean variable = diagnostic.isError()
                && diagnostic.rule().startsWith("cloudformation/")
                && !text.startsWith("AWS::", span.start())
                && close >= span.end()
                && span.file().line(close) == span.line();
        return variable && diagnostic.notes().isEmpty()
                ? "if it is the shell's, write ${!" + text.substring(span.start(), close + 1) + " at " + span.location()
                        + ", which Fn::Sub leaves alone"
                : null;
    }
}
