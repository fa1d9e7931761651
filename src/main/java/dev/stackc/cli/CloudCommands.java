package dev.stackc.cli;

import java.util.List;

/** The subcommands that work with a live stack. */
final class CloudCommands {
    static final List<String> NAMES = List.of();

    private CloudCommands() {}

    static Command named(String name) {
        throw new IllegalArgumentException(name);
    }
}
