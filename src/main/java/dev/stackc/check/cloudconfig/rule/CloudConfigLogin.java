package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigLogin {
    public static final Rule RULE = Rule.warning(
                    "cloud-config/login",
                    "A password or key with which nobody can log in: `lock_passwd` is left true, a hash is none, or"
                            + " `users` leaves out the default user.")
            .wrong("user-data", """
                    #cloud-config
                    users:
                      - name: ops
                        passwd: $6$salt$hash
                    """)
            .right("user-data", """
                    #cloud-config
                    users:
                      - name: ops
                        passwd: $6$salt$hash
                        lock_passwd: false
                    """);

    private CloudConfigLogin() {}
}
