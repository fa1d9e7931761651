package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigOrder {
    public static final Rule RULE = Rule.warning(
                    "cloud-config/order",
                    "A use of what a later module makes. The order is `bootcmd`, `write_files`, users and groups,"
                            + " `packages`, deferred files, `runcmd`.")
            .wrong("user-data", """
                    #cloud-config
                    users: [default, {name: shop}]
                    write_files:
                      - path: /etc/shop.env
                        owner: shop
                    """)
            .right("user-data", """
                    #cloud-config
                    users: [default, {name: shop}]
                    write_files:
                      - path: /etc/shop.env
                        owner: shop
                        defer: true
                    """);

    private CloudConfigOrder() {}
}
