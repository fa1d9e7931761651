package dev.stackc.vars;

import dev.stackc.document.MapNode;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.python.Splitting;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.template.jinja.StringEscapes;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ansible's {@code key=value} words, as in {@code -e} and after a module's name.
 *
 * @param bare the words that have no key
 */
public record ArgumentLine(List<MapNode.Entry> pairs, List<Span> bare) {
    /** Null where a quote or a Jinja tag is never closed. */
    public static @Nullable ArgumentLine parse(Span line) {
        ArgumentLine parsed = new ArgumentLine(new ArrayList<>(), new ArrayList<>());
        String text = line.file().text();
        char quote = 0;
        int tags = 0;
        int start = line.start();
        int equals = -1;
        for (int at = start; at < line.end(); at++) {
            char c = text.charAt(at);
            if (c == '\\') {
                at += at + 1 < line.end() && "\\\"'".indexOf(text.charAt(at + 1)) >= 0 ? 1 : 0;
            } else if (quote != 0) {
                quote = c == quote ? 0 : quote;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (text.startsWith("{{", at) || text.startsWith("{%", at)) {
                tags++;
                at++;
            } else if (tags > 0 && (text.startsWith("}}", at) || text.startsWith("%}", at))) {
                tags--;
                at++;
            } else if (tags == 0 && (c == ' ' || c == '\n')) {
                parsed.add(line.file().span(start, at), equals);
                start = at + 1;
                equals = -1;
            } else if (tags == 0 && c == '=' && equals < 0) {
                equals = at;
            }
        }
        parsed.add(line.file().span(start, line.end()), equals);
        return quote != 0 || tags > 0 ? null : parsed;
    }

    private void add(Span word, int equals) {
        if (equals <= word.start()) {
            // A backslash alone only continues the line.
            if (word.end() > word.start() && !word.text().equals("\\")) {
                bare.add(word);
            }
            return;
        }
        Span written = word.file().span(equals + 1, word.end());
        String text;
        try {
            text = StringEscapes.decode(written.text()).strip();
        } catch (Fault fault) {
            throw fault.orAt(written);
        }
        String value = Splitting.unquoted(text);
        pairs.add(new MapNode.Entry(
                ScalarNode.verbatim(word.file().span(word.start(), equals)),
                value.equals(written.text()) ? ScalarNode.verbatim(written) : Nodes.scalar(Str.of(value), written)));
    }
}
