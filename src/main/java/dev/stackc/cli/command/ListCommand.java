package dev.stackc.cli.command;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.project.OutputFile;
import dev.stackc.project.Target;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;

/** {@code stackc list}. */
final class ListCommand implements Command {
    @Override
    public String summary() {
        return "List the project's targets.";
    }

    @Override
    public void declare(Declaration declaration) {
        declaration.folder();
    }

    @Override
    public void run(Invocation invocation, Report report) {
        ListValue targets = new ListValue();
        for (Target target : invocation.compiler(report).project().targets()) {
            Dict described = new Dict();
            described.put("target", Str.of(target.name()));
            described.put(
                    "files",
                    ListValue.ofStrings(target.stack().files().stream()
                            .map(OutputFile::path)
                            .toList()));
            targets.add(described);
            report.print(Paint.printable(target.name()) + "\n");
        }
        report.field("targets", targets);
    }
}
