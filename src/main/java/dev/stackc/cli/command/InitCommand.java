package dev.stackc.cli.command;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.scaffold.RoleImport;
import dev.stackc.scaffold.SampleProject;
import dev.stackc.source.Fault;
import dev.stackc.value.ListValue;
import java.nio.file.Path;
import java.util.List;

/** {@code stackc init}. */
final class InitCommand implements Command {
    @Override
    public String summary() {
        return "Start a small working project, or one for an existing Ansible role.";
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .arguments("DIR", "0..1", "The project's folder. Default: the current one.")
                .choice(
                        "--cloud",
                        "CLOUD",
                        SampleProject.CLOUDS,
                        "The cloud of the sample stack; the first is the default")
                .option("--from-role", "ROLE", "The folder of an Ansible role to write the project for.");
    }

    @Override
    public void run(Invocation invocation, Report report) {
        String typed =
                invocation.arguments().isEmpty() ? "." : invocation.arguments().get(0);
        Path folder = invocation.path(typed).normalize();
        int cloud = invocation.choice("--cloud", SampleProject.CLOUDS);
        String role = invocation.option("--from-role");
        String inFolder = typed.equals(".") ? "" : " -C " + Paint.printable(typed);
        if (role == null) {
            list(
                    SampleProject.write(folder, SampleProject.CLOUDS.get(Math.max(0, cloud)), invocation.options()),
                    typed,
                    report);
            report.print("next: stackc check" + inFolder + "\n");
            return;
        }
        if (cloud >= 0) {
            throw Fault.usage("--cloud picks a sample, so it cannot go with --from-role");
        }
        RoleImport.Result result = RoleImport.write(folder, invocation.path(role));
        list(result.written(), typed, report);
        report.field("undefined", ListValue.ofStrings(result.undefined().keySet()));
        report.print(result.undefined().isEmpty() ? "" : "still undefined:\n");
        result.undefined()
                .forEach((name, file) -> report.print(Paint.printable("  " + name + " (read in " + file + ")") + "\n"));
        report.print("next: stackc build" + inFolder + "\n");
    }

    private static void list(List<String> written, String folder, Report report) {
        report.field("files", ListValue.ofStrings(written));
        written.forEach(path -> report.print(
                "wrote " + Paint.printable(Path.of(folder, path).normalize().toString()) + "\n"));
    }
}
