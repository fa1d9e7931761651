package dev.stackc.template.terraform;

import dev.stackc.document.MapNode;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.CoreRule;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a {@code .tfvars} file into the same tree as a YAML variable file. */
public final class TfvarsReader {
    private static final Pattern ASSIGNMENT = Pattern.compile("\\s*([\\w-]+)\\s*=\\s*\"([^\"\\\\]*)\"\\s*");

    private TfvarsReader() {}

    public static MapNode read(SourceFile file) {
        List<MapNode.Entry> entries = new ArrayList<>();
        for (int number = 1; number <= file.lineCount(); number++) {
            Span line = file.lineSpan(number);
            Matcher assignment = ASSIGNMENT.matcher(file.text()).region(line.start(), line.end());
            if (assignment.matches()) {
                entries.add(new MapNode.Entry(
                        ScalarNode.verbatim(file.span(assignment.start(1), assignment.end(1))),
                        ScalarNode.verbatim(file.span(assignment.start(2), assignment.end(2)))));
            } else if (!line.text().isBlank() && !line.text().strip().startsWith("#")) {
                throw new Fault(CoreRule.VARS_INVALID, line, "expected name = \"value\"");
            }
        }
        return new MapNode(file.span(0, file.text().length()), null, entries);
    }
}
