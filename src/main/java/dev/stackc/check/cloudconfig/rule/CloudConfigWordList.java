package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigWordList {
    public static final Rule RULE = Rule.warning(
                    "cloud-config/word-list",
                    "A command written as a list that holds a shell operator, or a whole command as its first word."
                            + " cloud-init quotes each word.")
            .wrong("user-data", """
                    #cloud-config
                    runcmd:
                      - [date, '>', /etc/built]
                    """)
            .right("user-data", """
                    #cloud-config
                    runcmd:
                      - date > /etc/built
                    """);

    private CloudConfigWordList() {}
}
