package dev.stackc.cli.args;

import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.Terminal;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Options;
import dev.stackc.source.Fault;
import dev.stackc.source.Sources;
import dev.stackc.source.Spelling;
import dev.stackc.template.EngineName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed command line. An option that the command does not declare reads as absent. */
public record Invocation(TypedArguments words, Terminal terminal) {
    static final List<String> JINJA_ENGINES = List.of("jinja", "jinjava");

    public List<String> arguments() {
        return words.arguments();
    }

    public boolean flag(String name) {
        return words.options().containsKey(name);
    }

    public @Nullable String option(String name) {
        return repeated(name).isEmpty() ? null : repeated(name).get(0);
    }

    public List<String> repeated(String name) {
        return words.options().getOrDefault(name, List.of());
    }

    /** The index of an option's value among those allowed, or -1 where it is absent. */
    public int choice(String name, List<String> allowed) {
        String value = option(name);
        if (value != null && !allowed.contains(value)) {
            throw Fault.usage(name + " must be one of " + String.join(", ", allowed))
                    .note(Spelling.hint(value, allowed));
        }
        return value == null ? -1 : allowed.indexOf(value);
    }

    /** A path that was typed, taken from the working directory. */
    public Path path(String typed) {
        return Sources.resolve(terminal.workingDirectory(), typed);
    }

    public Options options() {
        List<String> vaultIds = new ArrayList<>(repeated("--vault-id"));
        for (String file : repeated("--vault-password-file")) {
            vaultIds.add("@" + file);
        }
        int engine = choice("--engine", JINJA_ENGINES);
        return Options.defaults()
                .in(terminal.workingDirectory(), terminal.environment())
                .extraVars(repeated("-e"))
                .engine(engine < 0 ? null : EngineName.named(JINJA_ENGINES.get(engine)))
                .vaultIds(vaultIds)
                .allow(repeated("--allow-env"), repeated("--allow-path"))
                .untrusted(flag("--untrusted"))
                .policies(repeated("--policies"))
                .cloud(option("--heat-release"), repeated("--known-type"));
    }

    /** Opens the project that {@code -C} names. */
    public Compiler compiler(Report report) {
        return compiler(report, options());
    }

    public Compiler compiler(Report report, Options options) {
        Compiler compiler = Compiler.open(projectFolder(), options);
        report.projectVersion(compiler.project().version());
        return compiler;
    }

    public Path projectFolder() {
        String folder = option("-C");
        return path(folder == null ? "" : folder);
    }
}
