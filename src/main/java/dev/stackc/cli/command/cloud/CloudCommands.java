package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Command;
import java.util.List;

/** The subcommands that work with a live stack. */
public final class CloudCommands {
    public static final List<String> NAMES = List.of("plan", "deploy", "outputs", "delete");

    private CloudCommands() {}

    public static Command named(String name) {
        return switch (name) {
            case "plan" -> new PlanCommand();
            case "deploy" -> new DeployCommand();
            case "outputs" -> new OutputsCommand();
            case "delete" -> new DeleteCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }
}
