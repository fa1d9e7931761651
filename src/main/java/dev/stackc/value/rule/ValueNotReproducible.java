package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValueNotReproducible {
    public static final Rule RULE = Rule.warning("value/not-reproducible", "Output that differs from run to run.");

    private ValueNotReproducible() {}
}
