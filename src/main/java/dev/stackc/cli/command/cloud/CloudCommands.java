package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Command;
import java.util.List;

/** The subcommands that work with live stacks. */
public final class CloudCommands {
    public static final List<String> NAMES =
            List.of("plan", "deploy", "status", "drift", "outputs", "cancel", "delete");

    private CloudCommands() {}

    public static Command named(String name) {
        return switch (name) {
            case "plan" -> new PlanCommand();
            case "deploy" -> new DeployCommand();
            case "status" -> new StatusCommand();
            case "drift" -> new DriftCommand();
            case "outputs" -> new OutputsCommand();
            case "cancel" -> new CancelCommand();
            case "delete" -> new DeleteCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }
}
