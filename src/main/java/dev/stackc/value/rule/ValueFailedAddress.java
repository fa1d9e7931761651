package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValueFailedAddress {
    public static final Rule RULE = Rule.warning(
                    "value/failed-address", "An address filter's `False` or empty result, printed.")
            .wrong("motd.j2", "{{ 'gateway' | ipaddr }}\n")
            .right("motd.j2", "{{ '10.0.0.1' | ipaddr }}\n")
            .shownBy("render motd.j2");

    private ValueFailedAddress() {}
}
