package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class SecretUnavailable {
    public static final Rule RULE = Rule.error("secret/unavailable", "A secret that is read and cannot be had.")
            .fixed();

    private SecretUnavailable() {}
}
