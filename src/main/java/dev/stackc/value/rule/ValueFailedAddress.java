package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValueFailedAddress {
    public static final Rule RULE =
            Rule.warning("value/failed-address", "An address filter's `False` or empty result, printed.");

    private ValueFailedAddress() {}
}
