package dev.stackc.source;

public final class WrongUsage {
    public static final Rule RULE = Rule.error("usage", "A wrong command, option or target.")
            .fixed()
            .withoutExample("It is a fault of the command line, such as a misspelt target, and not of a file.");

    private WrongUsage() {}
}
