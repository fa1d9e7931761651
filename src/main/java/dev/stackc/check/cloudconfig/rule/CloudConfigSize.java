package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigSize {
    public static final Rule RULE = Rule.warning(
                    "cloud-config/size",
                    "A cloud-config file of its own that is larger than EC2 or Nova takes as user data.")
            .wrong("stackc.yaml", "stacks:\n  s:\n    files: {user-data: user-data.j2}\n")
            .wrong("user-data.j2", """
                    #cloud-config
                    final_message: {{ 'x' * 17000 }}
                    """)
            .right("user-data.j2", """
                    #cloud-config
                    final_message: ready
                    """);

    private CloudConfigSize() {}
}
