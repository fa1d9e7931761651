package dev.stackc.cli;

import dev.stackc.check.Kind;
import dev.stackc.compiler.Parallel;
import dev.stackc.compiler.Validation;
import java.util.Map;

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
        Parallel.inOrder(invocation.arguments(), file -> Map.entry(file, validation.validate(file, kind)), result -> {
            report.subject(result.getKey());
            report.add(result.getValue());
            boolean failed = result.getValue().stream().anyMatch(report::fails);
            report.print(Paint.printable(result.getKey()) + (failed ? ": failed\n" : ": ok\n"));
        });
    }
}
