package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValueFusedLines {
    public static final Rule RULE = Rule.warning(
                    "value/fused-lines",
                    "A block tag or comment at the end of a line, whose dropped line break joins two lines.")
            .wrong("stackc.yaml", "stacks:\n  s:\n    vars: [vars.yaml]\n    files: {out.txt: out.j2}\n")
            .wrong("vars.yaml", "user: ops\n")
            .wrong("out.j2", """
                    web1{% if user %} user={{ user }}{% endif %}
                    web2
                    """)
            .right("out.j2", """
                    web1{% if user %} user={{ user }}{% endif +%}
                    web2
                    """);

    private ValueFusedLines() {}
}
