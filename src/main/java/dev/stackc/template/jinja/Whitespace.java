package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.rule.TemplateSyntax;

/**
 * The whitespace rules of a file, for an engine that takes no other settings from the {@code #jinja2:} header.
 *
 * @param start the offset after the header
 */
public record Whitespace(int start, boolean trimBlocks, boolean lstripBlocks) {
    public static Whitespace of(SourceFile file) {
        if (!file.text().startsWith(Syntax.HEADER)) {
            return new Whitespace(0, Syntax.DEFAULT.trimBlocks, Syntax.DEFAULT.lstripBlocks);
        }
        Syntax syntax = Syntax.DEFAULT.withHeader(file.firstLine());
        if (!syntax.changesOnlyTrimming()) {
            throw new Fault(
                    TemplateSyntax.RULE,
                    file.firstLine(),
                    "with this engine the header can set only trim_blocks and lstrip_blocks");
        }
        int newline = file.text().indexOf('\n');
        return new Whitespace(newline < 0 ? file.text().length() : newline + 1, syntax.trimBlocks, syntax.lstripBlocks);
    }
}
