package dev.stackc.stack.cloudformation.template;

/** The sections of a template that declare named things. */
public enum Section {
    PARAMETERS("Parameters", "parameter", 200),
    RULES("Rules", "rule", Integer.MAX_VALUE),
    MAPPINGS("Mappings", "mapping", 200),
    CONDITIONS("Conditions", "condition", Integer.MAX_VALUE),
    RESOURCES("Resources", "resource", 500),
    OUTPUTS("Outputs", "output", 200);

    public final String key;
    public final String noun;

    /** How many declarations the service takes. */
    public final int quota;

    Section(String key, String noun, int quota) {
        this.key = key;
        this.noun = noun;
        this.quota = quota;
    }
}
