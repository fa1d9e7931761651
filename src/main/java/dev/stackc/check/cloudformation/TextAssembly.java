package dev.stackc.check.cloudformation;

import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Limit;
import dev.stackc.source.MappedText;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.SubVariable;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the text that string functions give, mapped to the template, with a placeholder for what AWS fills in. */
final class TextAssembly {
    private final MappedText text = new MappedText();
    private final Map<String, Boolean> conditions;
    private long pieces;

    private TextAssembly(Map<String, Boolean> conditions) {
        this.conditions = conditions;
    }

    /** A {@code Fn::If} whose condition is not among the given is unknown. */
    static MappedText of(Node value, Map<String, Boolean> conditions) {
        TextAssembly assembly = new TextAssembly(conditions);
        assembly.append(value);
        return assembly.text;
    }

    private Node decided(Node value) {
        Intrinsic call = Intrinsic.of(value);
        String name = call == null || call.branches().isEmpty() ? null : WrittenValues.text(call.item(0));
        Boolean holds = name == null ? null : conditions.get(name);
        return call == null || holds == null ? value : decided(call.branches().get(holds ? 0 : 1));
    }

    private void append(Node written) {
        // A variable used twice in each of nested substitutions doubles the work at every level.
        Limit.PIECES.check(++pieces);
        Node value = decided(written);
        Intrinsic call = Intrinsic.of(value);
        if (value instanceof ScalarNode scalar) {
            literal(scalar.asFile("text"), 0, scalar.text().length());
        } else if (call != null && call.is("Fn::Sub") && call.argument() instanceof ScalarNode template) {
            substitute(template, null);
        } else if (call != null && call.is("Fn::Sub") && call.item(0) instanceof ScalarNode template) {
            substitute(template, call.item(1));
        } else if (call == null || !(call.isNoValue() || (call.is("Fn::Join") && joined(call)))) {
            unknown(value.span());
        }
    }

    private boolean joined(Intrinsic call) {
        Node list = call.item(1);
        if (list == null
                || !(call.item(0) instanceof ScalarNode delimiter)
                || !(decided(list) instanceof ListNode items)) {
            return false;
        }
        boolean first = true;
        for (Node item : items.items()) {
            if (WrittenValues.presence(decided(item)) != WrittenValues.Presence.ABSENT) {
                if (!first && !delimiter.text().isEmpty()) {
                    text.append(delimiter.text(), Provenance.madeBy(item.span()));
                }
                first = false;
                append(item);
            }
        }
        return true;
    }

    private void substitute(ScalarNode template, @Nullable Node locals) {
        SourceFile content = template.asFile("Fn::Sub");
        int done = 0;
        for (SubVariable variable : SubVariable.in(content.text())) {
            Node local = locals == null ? null : locals.get(variable.name());
            literal(content, done, variable.isEscape() ? variable.end() - 1 : variable.start());
            done = variable.end();
            if (local != null) {
                append(local);
            } else if (!variable.isEscape()) {
                unknown(content.span(variable.start(), variable.end()));
            }
        }
        literal(content, done, content.text().length());
    }

    /** Copies text, but for its dynamic references. */
    private void literal(SourceFile content, int start, int end) {
        String piece = content.text().substring(start, end);
        int done = 0;
        int open = piece.indexOf("{{resolve:");
        int close = open < 0 ? -1 : piece.indexOf("}}", open);
        while (close >= 0) {
            copy(content.span(start + done, start + open));
            done = close + 2;
            unknown(content.span(start + open, start + done));
            open = piece.indexOf("{{resolve:", done);
            close = open < 0 ? -1 : piece.indexOf("}}", open);
        }
        copy(content.span(start + done, end));
    }

    private void copy(Span span) {
        if (span.end() > span.start()) {
            text.append(span);
        }
    }

    private void unknown(Span span) {
        text.append(Placeholder.UNKNOWN, Provenance.madeBy(span));
    }
}
