package dev.stackc.check.script.rule;

import dev.stackc.source.Rule;

public final class ScriptDamaged {
    public static final Rule RULE = Rule.warning(
                    "script/damaged",
                    "What the shell takes otherwise than it looks: a CR, a no-break space, a typographic quote or"
                            + " dash, a blank after a continuing backslash, or a list printed as Python does.")
            .wrong("boot.sh", """
                    #!/bin/bash
                    apt-get install ['git', 'nginx']
                    """)
            .right("boot.sh", """
                    #!/bin/bash
                    apt-get install git nginx
                    """);

    private ScriptDamaged() {}
}
