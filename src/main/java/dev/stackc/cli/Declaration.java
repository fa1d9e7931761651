package dev.stackc.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Builds a command's picocli model by hand: reading annotations by reflection would slow every start. */
final class Declaration {
    private final CommandSpec spec = CommandSpec.create();

    private Declaration() {}

    static CommandSpec of(String name, Command command) {
        Declaration declaration = new Declaration();
        declaration
                .spec
                .name(name)
                .usageMessage()
                .description(command.summary())
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100);
        command.declare(declaration);
        declaration.choice("--format", "FORMAT", formats(command), "The form of the report");
        declaration.spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        return declaration.spec;
    }

    static List<String> formats(Command command) {
        List<String> formats = new ArrayList<>(ReportFormats.NAMES);
        formats.addAll(command.ownFormats());
        return formats;
    }

    /** The positional arguments, with an arity such as "1", "1..2" or "0..*". */
    Declaration arguments(String label, String arity, String description) {
        spec.addPositional(PositionalParamSpec.builder()
                .paramLabel(label)
                .arity(arity)
                .hideParamSyntax(label.contains(" "))
                .required(!arity.startsWith("0"))
                .type(List.class)
                .auxiliaryTypes(String.class)
                .description(description)
                .build());
        return this;
    }

    /** Each of these takes its names with spaces between them, such as "-y --yes". */
    Declaration flag(String names, String description) {
        return add(builder(names, description).type(boolean.class));
    }

    Declaration option(String names, String label, String description) {
        return add(builder(names, description).paramLabel(label).type(String.class));
    }

    Declaration repeated(String names, String label, String description) {
        return add(
                builder(names, description).paramLabel(label).type(List.class).auxiliaryTypes(String.class));
    }

    Declaration choice(String names, String label, List<String> choices, String description) {
        return add(builder(names, description + ": " + String.join(", ", choices) + ".")
                .paramLabel(label)
                .type(String.class)
                .completionCandidates(choices));
    }

    /** The options of every command that reads {@code stackc.yaml} and renders. */
    Declaration project() {
        return folder().rendering().checking();
    }

    Declaration folder() {
        return option("-C", "DIR", "The project's folder. Default: the current one.");
    }

    Declaration rendering() {
        return repeated("-e --extra-vars", "VARS", "KEY=VALUE, @FILE or JSON. Wins over every other variable.")
                .choice("--engine", "ENGINE", Invocation.JINJA_ENGINES, "The engine for every Jinja file")
                .repeated("--vault-password-file", "FILE", "A file that holds an Ansible Vault password.")
                .repeated("--vault-id", "[LABEL@]FILE", "The same, in Ansible's other form.")
                .repeated("--allow-env", "NAME", "An environment variable that templates may read.")
                .repeated("--allow-path", "PATH", "A path outside the project that templates may read.")
                .flag("--untrusted", "Ignore the project's own allow: and the outside sources of its secrets:.")
                .flag("--strict", "Fail on warnings too.");
    }

    Declaration checking() {
        return option("--heat-release", "RELEASE", "The oldest OpenStack release that must accept the stack.")
                .repeated("--known-type", "TYPE", "A resource type to accept without a schema; * matches any text.");
    }

    private static OptionSpec.Builder builder(String names, String description) {
        return OptionSpec.builder(names.split(" ", -1)).description(description);
    }

    private Declaration add(OptionSpec.Builder option) {
        spec.addOption(option.build());
        return this;
    }
}
