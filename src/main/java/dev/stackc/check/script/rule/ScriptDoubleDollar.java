package dev.stackc.check.script.rule;

import dev.stackc.source.Rule;

public final class ScriptDoubleDollar {
    public static final Rule RULE = Rule.warning(
                    "script/double-dollar",
                    "`$$` before a variable's name or a bracket. It is the process id, and no escape.")
            .wrong("boot.sh", """
                    #!/bin/bash
                    echo "$$HOME"
                    """)
            .right("boot.sh", """
                    #!/bin/bash
                    echo "$HOME"
                    """);

    private ScriptDoubleDollar() {}
}
