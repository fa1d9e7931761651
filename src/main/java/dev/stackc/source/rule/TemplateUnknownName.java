package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class TemplateUnknownName {
    public static final Rule RULE = Rule.error(
                    "template/unknown-name", "A filter, test, lookup or function that does not exist.")
            .fixed()
            .wrong("motd.j2", "{{ [1, 2] | to_jason }}\n")
            .right("motd.j2", "{{ [1, 2] | to_json }}\n")
            .shownBy("render motd.j2");

    private TemplateUnknownName() {}
}
