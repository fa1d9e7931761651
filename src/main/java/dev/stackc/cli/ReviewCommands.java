package dev.stackc.cli;

import java.util.List;

/** The subcommands that help a reviewer. */
final class ReviewCommands {
    static final List<String> NAMES = List.of("explore");

    private ReviewCommands() {}

    static Command named(String name) {
        return switch (name) {
            case "explore" -> new ExploreCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }
}
