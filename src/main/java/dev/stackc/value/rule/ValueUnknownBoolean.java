package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValueUnknownBoolean {
    public static final Rule RULE = Rule.warning("value/unknown-boolean", "`bool` of a word that it does not know.");

    private ValueUnknownBoolean() {}
}
