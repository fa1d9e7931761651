package dev.stackc.cli;

import dev.stackc.scaffold.SampleProject;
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
                        "The cloud of the sample stack; the first is the default");
    }

    @Override
    public void run(Invocation invocation, Report report) {
        String folder =
                invocation.arguments().isEmpty() ? "." : invocation.arguments().get(0);
        String cloud = SampleProject.CLOUDS.get(Math.max(0, invocation.choice("--cloud", SampleProject.CLOUDS)));
        List<String> written = SampleProject.write(invocation.path(folder).normalize(), cloud, invocation.options());
        report.field("files", ListValue.ofStrings(written));
        written.forEach(path -> report.print(
                "wrote " + Paint.printable(Path.of(folder, path).normalize().toString()) + "\n"));
        report.print("next: stackc check" + (folder.equals(".") ? "" : " -C " + Paint.printable(folder)) + "\n");
    }
}
