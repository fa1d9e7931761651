package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValueNotReproducible {
    public static final Rule RULE = Rule.warning("value/not-reproducible", "Output that differs from run to run.")
            .wrong("motd.j2", "minute={{ 60 | random }}\n")
            .right("motd.j2", "minute={{ 60 | random(seed='web') }}\n")
            .shownBy("render motd.j2");

    private ValueNotReproducible() {}
}
