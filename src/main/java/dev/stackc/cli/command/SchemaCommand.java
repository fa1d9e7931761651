package dev.stackc.cli.command;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.YamlReader;
import dev.stackc.project.Project;
import dev.stackc.source.Resources;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Value;

/** {@code stackc schema}. */
final class SchemaCommand implements Command {
    @Override
    public String summary() {
        return "Print the JSON Schema of stackc.yaml, for editors.";
    }

    @Override
    public void declare(Declaration declaration) {}

    @Override
    public void run(Invocation invocation, Report report) {
        SourceFile schema = SourceFile.of("schema.yaml", Resources.text(Project.class, "schema.yaml"));
        Value value = YamlReader.read(schema).root().toValue();
        report.print(JsonWriter.pretty(value));
        report.field("schema", value);
    }
}
