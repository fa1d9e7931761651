package dev.stackc.source;

public final class InternalBug {
    public static final Rule RULE = Rule.error("internal", "A bug in stackc.").fixed();

    private InternalBug() {}
}
