package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValueStringCondition {
    public static final Rule RULE = Rule.warning("value/string-condition", "The string `\"false\"` as a condition.");

    private ValueStringCondition() {}
}
