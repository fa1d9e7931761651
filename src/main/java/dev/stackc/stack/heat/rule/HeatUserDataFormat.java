package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUserDataFormat {
    public static final Rule RULE = Rule.warning(
            "heat/user-data-format",
            "Cloud-config or a config resource as user data in the default format, which cloud-init does not read.");

    private HeatUserDataFormat() {}
}
