package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class GoldenStale {
    public static final Rule RULE = Rule.error("golden/stale", "A golden file with no output.")
            .fixed()
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files: {motd: motd.j2}
                    """)
            .wrong("motd.j2", "Welcome\n")
            .wrong("golden/web/motd", "Welcome\n")
            .wrong("golden/web/issue", "Welcome\n")
            .right("stackc.yaml", """
                    stacks:
                      web:
                        files: {motd: motd.j2, issue: motd.j2}
                    """)
            .shownBy("check");

    private GoldenStale() {}
}
