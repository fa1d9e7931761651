package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class TemplateRefused {
    public static final Rule RULE =
            Rule.error("template/refused", "The template's own refusal.").fixed();

    private TemplateRefused() {}
}
