package dev.stackc.cli.args;

import dev.stackc.cli.report.ReportFormats;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments and options that a command takes. */
public final class Declaration {
    private final String summary;
    private final List<Option> options = new ArrayList<>();
    private @Nullable Positional positional;

    /** The arguments, with an arity such as "1", "1..2" or "0..*". */
    public record Positional(String label, String arity, String description) {
        public int least() {
            return arity.charAt(0) - '0';
        }

        int most() {
            return arity.endsWith("*") ? Integer.MAX_VALUE : arity.charAt(arity.length() - 1) - '0';
        }
    }

    private Declaration(String summary) {
        this.summary = summary;
    }

    public static Declaration of(Command command) {
        Declaration declaration = new Declaration(command.summary());
        command.declare(declaration);
        return declaration.choice("--format", "FORMAT", formats(command), "The form of the report");
    }

    public static List<String> formats(Command command) {
        List<String> formats = new ArrayList<>(ReportFormats.NAMES);
        formats.addAll(command.ownFormats());
        return formats;
    }

    public String summary() {
        return summary;
    }

    public List<Option> options() {
        return options;
    }

    public @Nullable Positional positional() {
        return positional;
    }

    @Nullable
    Option named(String name) {
        for (Option option : options) {
            if (option.names().contains(name)) {
                return option;
            }
        }
        return null;
    }

    public Declaration arguments(String label, String arity, String description) {
        positional = new Positional(label, arity, description);
        return this;
    }

    /** Each of these takes its names with spaces between them, such as "-y --yes". */
    public Declaration flag(String names, String description) {
        return add(names, "", false, List.of(), description);
    }

    public Declaration option(String names, String label, String description) {
        return add(names, label, false, List.of(), description);
    }

    public Declaration repeated(String names, String label, String description) {
        return add(names, label, true, List.of(), description);
    }

    public Declaration choice(String names, String label, List<String> choices, String description) {
        return add(names, label, false, choices, description + ": " + String.join(", ", choices) + ".");
    }

    /** The options of every command that reads {@code stackc.yaml} and renders. */
    public Declaration project() {
        return folder().rendering().checking();
    }

    public Declaration folder() {
        return option("-C", "DIR", "The project's folder. Default: the current one.");
    }

    public Declaration rendering() {
        return repeated("-e --extra-vars", "VARS", "KEY=VALUE, @FILE or JSON. Wins over every other variable.")
                .choice("--engine", "ENGINE", Invocation.JINJA_ENGINES, "The engine for every Jinja file")
                .repeated("--vault-password-file", "FILE", "A file that holds an Ansible Vault password.")
                .repeated("--vault-id", "[LABEL@]FILE", "The same, in Ansible's other form.")
                .repeated("--allow-env", "NAME", "An environment variable that templates may read.")
                .repeated("--allow-path", "PATH", "A path outside the project that templates may read.")
                .flag("--untrusted", "Ignore the project's own allow: and the outside sources of its secrets:.")
                .flag("--strict", "Fail on warnings too.");
    }

    public Declaration checking() {
        return option("--heat-release", "RELEASE", "The oldest OpenStack release that must accept the stack.")
                .repeated("--known-type", "TYPE", "A resource type to accept without a schema; * matches any text.")
                .repeated(
                        "--policies",
                        "PATH",
                        "Policies that nothing switches off: a file, a folder or stackc:security.");
    }

    private Declaration add(String names, String label, boolean repeats, List<String> choices, String description) {
        options.add(new Option(List.of(names.split(" ", -1)), label, repeats, choices, description));
        return this;
    }
}
