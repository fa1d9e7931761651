package dev.stackc.check.cloudformation;

/** The sections of a template that declare named things. */
enum Section {
    PARAMETERS("Parameters", "parameter", 200),
    RULES("Rules", "rule", Integer.MAX_VALUE),
    MAPPINGS("Mappings", "mapping", 200),
    CONDITIONS("Conditions", "condition", Integer.MAX_VALUE),
    RESOURCES("Resources", "resource", 500),
    OUTPUTS("Outputs", "output", 200);

    final String key;
    final String noun;

    /** How many declarations the service takes. */
    final int quota;

    Section(String key, String noun, int quota) {
        this.key = key;
        this.noun = noun;
        this.quota = quota;
    }
}
