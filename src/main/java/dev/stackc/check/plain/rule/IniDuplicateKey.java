package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class IniDuplicateKey {
    public static final Rule RULE = Rule.warning("ini/duplicate-key", "A key set twice in a section.");

    private IniDuplicateKey() {}
}
