package dev.stackc.check.script.rule;

import dev.stackc.source.Rule;

public final class ScriptFusedLines {
    public static final Rule RULE = Rule.warning(
                    "script/fused-lines",
                    "Two commands that were written on two lines and reach the shell as one, through a folded YAML"
                            + " block or a join without `\\n`.")
            .wrong("user-data", """
                    #cloud-config
                    runcmd:
                      - >
                        apt-get update
                        apt-get install -y nginx
                    """)
            .right("user-data", """
                    #cloud-config
                    runcmd:
                      - |
                        apt-get update
                        apt-get install -y nginx
                    """);

    private ScriptFusedLines() {}
}
