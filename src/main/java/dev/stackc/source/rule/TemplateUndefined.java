package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class TemplateUndefined {
    public static final Rule RULE = Rule.error("template/undefined", "A missing variable, key or attribute.")
            .fixed();

    private TemplateUndefined() {}
}
