package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValueStringAsList {
    public static final Rule RULE = Rule.warning(
                    "value/string-as-list", "A string that a loop or a filter for lists walks character by character.")
            .wrong("stackc.yaml", "stacks:\n  s:\n    vars: [vars.yaml]\n    files: {out.txt: out.j2}\n")
            .wrong("out.j2", "{{ peers | join(',') }}\n")
            .wrong("vars.yaml", "peers: \"['db1', 'db2']\"\n")
            .right("vars.yaml", "peers: [db1, db2]\n");

    private ValueStringAsList() {}
}
