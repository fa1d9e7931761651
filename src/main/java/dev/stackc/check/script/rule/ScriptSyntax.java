package dev.stackc.check.script.rule;

import dev.stackc.source.Rule;

public final class ScriptSyntax {
    public static final Rule RULE = Rule.warning(
                    "script/syntax",
                    "A shell script that the shell stops at. The cloud takes such user data, and the machine boots"
                            + " without the rest of it.")
            .wrong("boot.sh", """
                    #!/bin/bash
                    if [ -d /etc/shop ]; then
                      systemctl start shop
                    """)
            .right("boot.sh", """
                    #!/bin/bash
                    if [ -d /etc/shop ]; then
                      systemctl start shop
                    fi
                    """);

    private ScriptSyntax() {}
}
