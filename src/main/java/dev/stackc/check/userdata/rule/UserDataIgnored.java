package dev.stackc.check.userdata.rule;

import dev.stackc.source.Rule;

public final class UserDataIgnored {
    public static final Rule RULE = Rule.warning(
                    "user-data/ignored",
                    "Commands or cloud-config without the first line by which cloud-init knows them, or encoded once too often; and `<powershell>` that is never closed.")
            .wrong("user-data", "apt-get install -y nginx\n")
            .right("user-data", """
                    #!/bin/bash
                    apt-get install -y nginx
                    """);

    private UserDataIgnored() {}
}
