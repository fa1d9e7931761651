package dev.stackc.document.rule;

import dev.stackc.source.Rule;

public final class JsonDuplicateKey {
    public static final Rule RULE = Rule.warning("json/duplicate-key", "The same in JSON.");

    private JsonDuplicateKey() {}
}
