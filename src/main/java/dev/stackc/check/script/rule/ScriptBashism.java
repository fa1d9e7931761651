package dev.stackc.check.script.rule;

import dev.stackc.source.Rule;

public final class ScriptBashism {
    public static final Rule RULE = Rule.warning(
                    "script/bashism",
                    "Bash's syntax or built-in commands under `/bin/sh`, which also runs `runcmd` and `bootcmd`.")
            .wrong("user-data", """
                    #cloud-config
                    runcmd:
                      - source /etc/shop.env
                    """)
            .right("user-data", """
                    #cloud-config
                    runcmd:
                      - . /etc/shop.env
                    """);

    private ScriptBashism() {}
}
