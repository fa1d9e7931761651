package dev.stackc.vars;

import dev.stackc.document.MapNode;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Span;
import dev.stackc.template.jinja.StringEscapes;
import dev.stackc.value.Str;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code -e} as {@code ansible-playbook} does: {@code KEY=VALUE} pairs, {@code @FILE}, or JSON or YAML. */
public final class ExtraVars {
    private static final String SOURCE = "-e";

    private ExtraVars() {}

    /** A file is found from the working directory, and may lie anywhere: whoever runs the command chose it. */
    public static Layer parse(String argument, Path workingDirectory, Sources sources, VariableFiles files) {
        if (argument.startsWith("@")) {
            return files.load(sources.read(Sources.resolve(workingDirectory, argument.substring(1))))
                    .layer();
        }
        SourceFile text = SourceFile.of(SOURCE, argument);
        if (argument.startsWith("{") || argument.startsWith("[")) {
            return files.load(text).layer();
        }
        List<MapNode.Entry> entries = new ArrayList<>();
        int start = 0;
        while (start < argument.length()) {
            int end = wordEnd(argument, start);
            if (end > start) {
                entries.add(pair(text.span(start, end)));
            }
            start = end + 1;
        }
        return new Layer(new MapNode(text.firstLine(), null, entries), Layer.Reading.TEMPLATED);
    }

    /** A word ends at a space outside quotes and Jinja tags. */
    private static int wordEnd(String argument, int start) {
        char quote = 0;
        int tags = 0;
        for (int at = start; at < argument.length(); at++) {
            char c = argument.charAt(at);
            if (c == '\\') {
                at++;
            } else if (quote != 0) {
                quote = c == quote ? 0 : quote;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (argument.startsWith("{{", at) || argument.startsWith("{%", at)) {
                tags++;
                at++;
            } else if (tags > 0 && (argument.startsWith("}}", at) || argument.startsWith("%}", at))) {
                tags--;
                at++;
            } else if (tags == 0 && (c == ' ' || c == '\n')) {
                return at;
            }
        }
        if (quote != 0 || tags > 0) {
            throw Fault.usage("-e has a quote or a Jinja tag that is never closed");
        }
        return argument.length();
    }

    private static MapNode.Entry pair(Span word) {
        int equals = word.text().indexOf('=');
        if (equals <= 0) {
            throw Fault.usage("-e takes KEY=VALUE, @FILE or JSON, but one of its words has no KEY=")
                    .note("quote a value that holds spaces: -e 'name=\"two words\"'; put @ before a file's name");
        }
        Span key = word.file().span(word.start(), word.start() + equals);
        Span written = word.file().span(key.end() + 1, word.end());
        String text;
        try {
            text = StringEscapes.decode(written.text()).strip();
        } catch (Fault fault) {
            throw fault.orAt(written);
        }
        boolean quoted = text.length() > 1 && "\"'".indexOf(text.charAt(0)) >= 0 && text.endsWith(text.substring(0, 1));
        String value = quoted ? text.substring(1, text.length() - 1) : text;
        return new MapNode.Entry(
                ScalarNode.verbatim(key),
                value.equals(written.text()) ? ScalarNode.verbatim(written) : Nodes.scalar(Str.of(value), written));
    }
}
