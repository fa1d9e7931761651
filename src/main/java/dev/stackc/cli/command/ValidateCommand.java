package dev.stackc.cli.command;

import dev.stackc.check.Kind;
import dev.stackc.check.suite.Rules;
import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Report;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Parallel;
import dev.stackc.compiler.PlainFiles;
import dev.stackc.compiler.Validation;
import dev.stackc.source.Fault;
import dev.stackc.source.Rule;
import dev.stackc.source.Severity;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** {@code stackc validate}. */
final class ValidateCommand implements Command {
    @Override
    public String summary() {
        return "Validate files from anywhere, with no project.";
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .arguments("FILE", "1..*", "The files to validate. A folder means the stacks and user data below it.")
                .repeated(
                        "--environment-file",
                        "FILE",
                        "A Heat environment that goes with the templates; later ones win.")
                .repeated("--parameter", "KEY=VALUE", "A parameter's value; it wins over the environments.")
                .repeated("--rule", "ID=SETTING", "Sets a rule to error, warning or off.")
                .choice("--kind", "KIND", Kind.labels(), "What the files are, if name and content do not tell")
                .checking()
                .flag("--strict", "Fail on warnings too.");
    }

    @Override
    public void run(Invocation invocation, Report report) {
        int chosen = invocation.choice("--kind", Kind.labels());
        Kind kind = chosen < 0 ? null : Kind.named(Kind.labels().get(chosen));
        Options options = invocation.options();
        PlainFiles plain =
                new PlainFiles(options, invocation.repeated("--environment-file"), invocation.repeated("--parameter"));
        Validation validation = new Validation(options, plain, ruleSettings(invocation.repeated("--rule")));
        List<String> names = new ArrayList<>();
        for (String argument : invocation.arguments()) {
            names.addAll(plain.named(argument));
        }
        ListValue files = new ListValue();
        report.field("files", files);
        Parallel.inOrder(
                names,
                file -> validation.inspect(file, kind),
                result -> {
                    report.subject(result.file());
                    report.add(result.diagnostics());
                    files.add(Dict.of("file", Str.of(result.file()))
                            .with("kind", Str.of(result.kind().label())));
                    String passed = kind == null && result.kind() == Kind.TEXT
                            ? "not checked, since its kind is unknown; name it with --kind"
                            : "ok (" + result.kind().label() + ")";
                    report.print(Paint.printable(result.file()) + ": "
                            + (result.diagnostics().stream().anyMatch(report::fails) ? "failed" : passed) + "\n");
                },
                file -> SourceFile.of(file, "").firstLine());
    }

    private static Map<String, Optional<Severity>> ruleSettings(List<String> typed) {
        Map<String, Optional<Severity>> settings = new HashMap<>();
        for (String assignment : typed) {
            String[] parts = assignment.split("=", 2);
            Rule rule = Rules.named(parts[0]);
            if (rule == null ? !parts[0].startsWith("policy/") : !rule.isAdjustable()) {
                throw Fault.usage(Wording.quote(parts[0])
                                + (rule == null
                                        ? " is not a rule"
                                        : " leaves nothing to go on with, so it is always an error"))
                        .note(
                                rule == null
                                        ? Spelling.hint(
                                                parts[0],
                                                Rules.all().stream()
                                                        .map(Rule::id)
                                                        .toList())
                                        : null);
            }
            settings.put(
                    parts[0],
                    switch (parts.length < 2 ? "" : parts[1].toLowerCase(Locale.ROOT)) {
                        case "off" -> Optional.empty();
                        case "warning" -> Optional.of(Severity.WARNING);
                        case "error" -> Optional.of(Severity.ERROR);
                        default -> throw Fault.usage("--rule takes ID=error, ID=warning or ID=off");
                    });
        }
        return settings;
    }
}
