package dev.stackc.cli.command;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.document.ScalarNode;
import dev.stackc.project.AnsibleSource;
import dev.stackc.project.OutputFile;
import dev.stackc.project.Target;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import java.util.List;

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
            AnsibleSource source = target.stack().ansible();
            ScalarNode playbook = source == null ? null : source.playbook();
            if (source != null && playbook != null) {
                // Only a run knows a playbook's files, and list evaluates nothing: it is safe on any project.
                described.put("playbook", Str.of(playbook.text()));
                described.put("inventory", texts(source.inventory()));
                described.put("only", texts(source.only()));
            }
            targets.add(described);
            report.print(Paint.printable(target.name()) + "\n");
        }
        report.field("targets", targets);
    }

    private static ListValue texts(List<ScalarNode> written) {
        return ListValue.ofStrings(written.stream().map(ScalarNode::text).toList());
    }
}
