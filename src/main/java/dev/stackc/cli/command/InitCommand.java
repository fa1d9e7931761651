package dev.stackc.cli.command;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.scaffold.Imported;
import dev.stackc.scaffold.PlaybookImport;
import dev.stackc.scaffold.RoleImport;
import dev.stackc.scaffold.SampleProject;
import dev.stackc.source.Fault;
import dev.stackc.value.ListValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** {@code stackc init}. */
final class InitCommand implements Command {
    @Override
    public String summary() {
        return "Start a small working project, or one for an existing Ansible playbook or role.";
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
                .option("--from-playbook", "FILE", "An Ansible playbook to write the project for.")
                .repeated(
                        "-i --inventory", "INVENTORY", "With --from-playbook: a file, a folder, or hosts with commas.")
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
        String playbook = invocation.option("--from-playbook");
        if ((role != null && playbook != null) || (playbook == null && invocation.flag("-i"))) {
            throw Fault.usage(playbook == null ? "-i goes with --from-playbook" : "name either a playbook or a role");
        }
        if (role == null && playbook == null) {
            list(
                    SampleProject.write(folder, SampleProject.CLOUDS.get(Math.max(0, cloud)), invocation.options()),
                    typed,
                    report);
            report.print("next: stackc check" + inFolder + "\n");
            return;
        }
        if (cloud >= 0) {
            throw Fault.usage("--cloud picks a sample, so it cannot go with "
                    + (role != null ? "--from-role" : "--from-playbook"));
        }
        Imported result = role != null
                ? RoleImport.write(folder, invocation.path(role), report::add)
                : PlaybookImport.write(
                        folder,
                        within(folder, Objects.requireNonNull(playbook), invocation),
                        invocation.repeated("-i").stream()
                                .map(source -> source.contains(",") ? source : within(folder, source, invocation))
                                .toList(),
                        invocation.options().in(folder, invocation.terminal().environment()));
        list(result.written(), typed, report);
        report.field("undefined", ListValue.ofStrings(result.undefined().keySet()));
        report.print(result.undefined().isEmpty() ? "" : "still undefined:\n");
        result.undefined()
                .forEach((name, file) -> report.print(Paint.printable("  " + name + " (read in " + file + ")") + "\n"));
        report.print("next: stackc build" + inFolder + "\n");
    }

    private static String within(Path folder, String typed, Invocation invocation) {
        String relative =
                folder.relativize(invocation.path(typed).normalize()).toString().replace('\\', '/');
        return relative.isEmpty() ? "." : relative;
    }

    private static void list(List<String> written, String folder, Report report) {
        report.field("files", ListValue.ofStrings(written));
        written.forEach(path -> report.print(
                "wrote " + Paint.printable(Path.of(folder, path).normalize().toString()) + "\n"));
    }
}
