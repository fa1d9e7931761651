package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatFile {
    public static final Rule RULE = Rule.error(
            "heat/file",
            "`get_file`, a `type` or the registry names a file that is neither an output nor beside the template.");

    private HeatFile() {}
}
