package dev.stackc.cli.command;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.scaffold.ProjectUpgrade;
import dev.stackc.value.ListValue;

/** {@code stackc migrate}. */
final class MigrateCommand implements Command {
    @Override
    public String summary() {
        return "Take a project to version 2, whose golden files hold the whole deployment.";
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .option("--name", "NAME", "The project's name, which tags its stacks. Default: its folder's.")
                .project();
    }

    @Override
    public void run(Invocation invocation, Report report) {
        ProjectUpgrade.Result result = ProjectUpgrade.migrate(invocation.compiler(report), invocation.option("--name"));
        report.field("files", ListValue.ofStrings(result.written()));
        report.add(result.warnings());
        result.written().forEach(path -> report.print("wrote " + Paint.printable(path) + "\n"));
        report.print(
                result.written().isEmpty()
                        ? "the project has version 2 already\n"
                        : "the project has version 2; from now on every warning fails --strict, and deploy --yes does not cover a loss of data\n");
    }
}
