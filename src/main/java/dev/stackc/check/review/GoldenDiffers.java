package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class GoldenDiffers {
    public static final Rule RULE = Rule.error("golden/differs", "An output that differs from its golden file.")
            .fixed()
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files: {motd: motd.j2}
                    """)
            .wrong("motd.j2", "Welcome\n")
            .wrong("golden/web/motd", "Hello\n")
            .right("golden/web/motd", "Welcome\n")
            .shownBy("check");

    private GoldenDiffers() {}
}
