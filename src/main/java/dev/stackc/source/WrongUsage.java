package dev.stackc.source;

public final class WrongUsage {
    public static final Rule RULE =
            Rule.error("usage", "A wrong command, option or target.").fixed();

    private WrongUsage() {}
}
