package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class GoldenMissing {
    public static final Rule RULE = Rule.error("golden/missing", "An output with no golden file.")
            .fixed()
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files: {motd: motd.j2}
                    """)
            .wrong("motd.j2", "Welcome\n")
            .right("golden/web/motd", "Welcome\n")
            .shownBy("check");

    private GoldenMissing() {}
}
