package dev.stackc.template.jinja;

import dev.stackc.source.Span;

/**
 * A word of a template.
 *
 * @param text a name, an operator, a number's digits or a string's content; empty for the other types
 */
record Token(Type type, Span span, String text) {
    enum Type {
        TEXT,
        PRINT_START,
        PRINT_END,
        TAG_START,
        TAG_END,
        NAME,
        STRING,
        INTEGER,
        FLOAT,
        OPERATOR,
        END
    }

    /** Whether this is the given name or operator. */
    boolean is(String word) {
        return (type == Type.NAME || type == Type.OPERATOR) && text.equals(word);
    }

    String describe() {
        return switch (type) {
            case END -> "the end of the template";
            case TEXT -> "text";
            case STRING -> "a string";
            default -> "\"" + span.text().strip() + "\"";
        };
    }
}
