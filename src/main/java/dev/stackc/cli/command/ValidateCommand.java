package dev.stackc.cli.command;

import dev.stackc.check.Kind;
import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.compiler.Parallel;
import dev.stackc.compiler.Validation;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;

/** {@code stackc validate}. */
final class ValidateCommand implements Command {
    @Override
    public String summary() {
        return "Validate files from anywhere, with no project.";
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .arguments("FILE", "1..*", "The files to validate.")
                .choice("--kind", "KIND", Kind.labels(), "What the files are, if name and content do not tell")
                .checking()
                .flag("--strict", "Fail on warnings too.");
    }

    @Override
    public void run(Invocation invocation, Report report) {
        int chosen = invocation.choice("--kind", Kind.labels());
        Kind kind = chosen < 0 ? null : Kind.named(Kind.labels().get(chosen));
        Validation validation = new Validation(invocation.options());
        ListValue files = new ListValue();
        report.field("files", files);
        Parallel.inOrder(invocation.arguments(), file -> validation.inspect(file, kind), result -> {
            report.subject(result.file());
            report.add(result.diagnostics());
            files.add(Dict.of("file", Str.of(result.file()))
                    .with("kind", Str.of(result.kind().label())));
            String passed = kind == null && result.kind() == Kind.TEXT
                    ? "not checked, since its kind is unknown; name it with --kind"
                    : "ok (" + result.kind().label() + ")";
            report.print(Paint.printable(result.file()) + ": "
                    + (result.diagnostics().stream().anyMatch(report::fails) ? "failed" : passed) + "\n");
        });
    }
}
