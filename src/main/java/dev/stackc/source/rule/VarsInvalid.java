package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class VarsInvalid {
    public static final Rule RULE = Rule.error(
                    "vars/invalid", "A variable file that is no mapping, or has an unknown tag.")
            .fixed();

    private VarsInvalid() {}
}
