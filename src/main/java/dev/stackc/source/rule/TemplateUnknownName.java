package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class TemplateUnknownName {
    public static final Rule RULE = Rule.error(
                    "template/unknown-name", "A filter, test, lookup or function that does not exist.")
            .fixed();

    private TemplateUnknownName() {}
}
