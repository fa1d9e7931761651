package dev.stackc.check.script.rule;

import dev.stackc.source.Rule;

public final class ScriptInterpreter {
    public static final Rule RULE = Rule.warning(
                    "script/interpreter",
                    "A `#!` line from which Linux starts no interpreter: something stands before it, it is misspelt,"
                            + " it ends in CRLF, it has run into the next line, or it has several arguments.")
            .wrong("boot.sh", """
                    #!/bin/bash -e -x
                    systemctl start shop
                    """)
            .right("boot.sh", """
                    #!/bin/bash -ex
                    systemctl start shop
                    """);

    private ScriptInterpreter() {}
}
