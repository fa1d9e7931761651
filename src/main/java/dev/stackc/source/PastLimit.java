package dev.stackc.source;

public final class PastLimit {
    public static final Rule RULE = Rule.error("limit", "Input past a [limit](limits.md#limits).")
            .fixed()
            .wrong("motd.j2", "{{ '-' * 10**10 }}\n")
            .right("motd.j2", "{{ '-' * 10 }}\n")
            .shownBy("render motd.j2");

    private PastLimit() {}
}
