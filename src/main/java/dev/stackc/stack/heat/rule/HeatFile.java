package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatFile {
    public static final Rule RULE = Rule.error(
                    "heat/file",
                    "`get_file`, a `type` or the registry names a file that is neither an output nor beside the template.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      setup:
                        type: OS::Heat::SoftwareConfig
                        properties:
                          config: {get_file: stup.sh}
                    """)
            .wrong("setup.sh", """
                    #!/bin/sh
                    echo ready
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      setup:
                        type: OS::Heat::SoftwareConfig
                        properties:
                          config: {get_file: setup.sh}
                    """);

    private HeatFile() {}
}
