package dev.stackc.check.script.rule;

import dev.stackc.source.Rule;

public final class ScriptHereDocument {
    public static final Rule RULE = Rule.warning(
                    "script/here-document",
                    "A here-document whose end word is indented or missing, so that it takes in the commands after"
                            + " it.")
            .wrong("boot.sh", """
                    #!/bin/bash
                    cat > /etc/motd <<END
                      shop
                      END
                    """)
            .right("boot.sh", """
                    #!/bin/bash
                    cat > /etc/motd <<END
                      shop
                    END
                    """);

    private ScriptHereDocument() {}
}
