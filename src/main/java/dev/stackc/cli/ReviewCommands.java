package dev.stackc.cli;

import java.util.List;

/** The subcommands that help a reviewer. */
final class ReviewCommands {
    static final List<String> NAMES = List.of();

    private ReviewCommands() {}

    static Command named(String name) {
        throw new IllegalArgumentException(name);
    }
}
