package dev.stackc.source;

public final class InternalBug {
    public static final Rule RULE = Rule.error("internal", "A bug in stackc.")
            .fixed()
            .withoutExample("No input is known to cause it; please report one that does.");

    private InternalBug() {}
}
