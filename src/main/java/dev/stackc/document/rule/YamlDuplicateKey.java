package dev.stackc.document.rule;

import dev.stackc.source.Rule;

public final class YamlDuplicateKey {
    public static final Rule RULE = Rule.warning("yaml/duplicate-key", "A key written twice, of which the last wins.");

    private YamlDuplicateKey() {}
}
