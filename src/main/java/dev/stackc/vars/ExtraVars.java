package dev.stackc.vars;

import dev.stackc.document.MapNode;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import java.nio.file.Path;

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
        ArgumentLine line = ArgumentLine.parse(text.span(0, argument.length()));
        if (line == null) {
            throw Fault.usage("-e has a quote or a Jinja tag that is never closed");
        }
        if (!line.bare().isEmpty()) {
            throw Fault.usage("-e takes KEY=VALUE, @FILE or JSON, but one of its words has no KEY=")
                    .note("quote a value that holds spaces: -e 'name=\"two words\"'; put @ before a file's name");
        }
        return new Layer(new MapNode(text.firstLine(), null, line.pairs()), Layer.Reading.TEMPLATED);
    }
}
