package dev.stackc.source;

/** Faults that leave nothing to go on with, so no setting turns them off. */
public enum CoreRule implements Rule {
    INTERNAL("internal"),
    USAGE("usage"),
    LIMIT("limit"),
    FILE_UNREADABLE("file/unreadable"),
    FILE_ENCODING("file/encoding"),
    FILE_UNWRITABLE("file/unwritable"),
    CONFINEMENT("confinement"),
    PROJECT_INVALID("project/invalid"),
    PROJECT_UNKNOWN_KEY("project/unknown-key"),
    VARS_INVALID("vars/invalid"),
    VARS_CYCLE("vars/cycle"),
    SECRET_UNAVAILABLE("secret/unavailable"),
    TEMPLATE_SYNTAX("template/syntax"),
    TEMPLATE_UNDEFINED("template/undefined"),
    TEMPLATE_UNKNOWN_NAME("template/unknown-name"),
    TEMPLATE_EVALUATION("template/evaluation"),
    TEMPLATE_REFUSED("template/refused"),
    YAML_SYNTAX("yaml/syntax"),
    JSON_SYNTAX("json/syntax");

    private final String id;

    CoreRule(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Severity severity() {
        return Severity.ERROR;
    }
}
