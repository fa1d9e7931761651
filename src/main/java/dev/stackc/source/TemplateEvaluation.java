package dev.stackc.source;

public final class TemplateEvaluation {
    public static final Rule RULE = Rule.error("template/evaluation", "A value that an operation cannot take.")
            .fixed()
            .wrong("motd.j2", "{{ 'node' + 1 }}\n")
            .right("motd.j2", "{{ 'node' ~ 1 }}\n")
            .shownBy("render motd.j2");

    private TemplateEvaluation() {}
}
