package dev.stackc.stack;

import org.jspecify.annotations.Nullable;

/** The type of a property or a parameter. */
public enum Shape {
    STRING("a string"),
    INTEGER("a whole number"),
    NUMBER("a number"),
    BOOLEAN("a boolean"),
    LIST("a list"),
    MAP("a mapping"),
    ANY("a value");

    private final String phrase;

    Shape(String phrase) {
        this.phrase = phrase;
    }

    public String phrase() {
        return phrase;
    }

    /** The shape of a parameter's {@code type}; null where there is no such type. */
    public static @Nullable Shape ofParameter(String type) {
        return switch (type) {
            case "string" -> STRING;
            case "number" -> NUMBER;
            case "boolean" -> BOOLEAN;
            case "comma_delimited_list" -> LIST;
            case "json" -> MAP;
            default -> null;
        };
    }
}
