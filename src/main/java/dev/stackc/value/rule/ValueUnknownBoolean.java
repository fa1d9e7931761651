package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValueUnknownBoolean {
    public static final Rule RULE = Rule.warning("value/unknown-boolean", "`bool` of a word that it does not know.")
            .wrong("motd.j2", "{{ 'enabled' | bool }}\n")
            .right("motd.j2", "{{ 'yes' | bool }}\n")
            .shownBy("render motd.j2");

    private ValueUnknownBoolean() {}
}
