package dev.stackc.cli.command;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.command.cloud.CloudCommands;
import dev.stackc.cli.command.review.ReviewCommands;
import dev.stackc.source.Fault;
import dev.stackc.source.Spelling;
import java.util.ArrayList;
import java.util.List;

/** The subcommands by name. Only the one that runs is loaded. */
public final class Commands {
    private Commands() {}

    public static List<String> names() {
        List<String> names = new ArrayList<>(List.of("build", "check", "render", "validate", "list", "rule"));
        names.addAll(ReviewCommands.NAMES);
        names.addAll(CloudCommands.NAMES);
        names.addAll(List.of("init", "migrate", "lsp", "completion", "schema"));
        return names;
    }

    public static Command named(String name) {
        return switch (name) {
            case "build" -> new BuildCommand();
            case "check" -> new CheckCommand();
            case "render" -> new RenderCommand();
            case "validate" -> new ValidateCommand();
            case "list" -> new ListCommand();
            case "rule" -> new RuleCommand();
            case "init" -> new InitCommand();
            case "migrate" -> new MigrateCommand();
            case "lsp" -> new LspCommand();
            case "completion" -> new CompletionCommand();
            case "schema" -> new SchemaCommand();
            default -> grouped(name);
        };
    }

    private static Command grouped(String name) {
        if (ReviewCommands.NAMES.contains(name)) {
            return ReviewCommands.named(name);
        }
        if (CloudCommands.NAMES.contains(name)) {
            return CloudCommands.named(name);
        }
        throw Fault.usage("there is no command \"" + name + "\"")
                .note(name.startsWith("-") ? "options follow the command" : Spelling.hint(name, names()))
                .note("stackc --help lists the commands");
    }
}
