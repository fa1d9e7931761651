package dev.stackc.source;

public final class TemplateEvaluation {
    public static final Rule RULE = Rule.error("template/evaluation", "A value that an operation cannot take.")
            .fixed();

    private TemplateEvaluation() {}
}
