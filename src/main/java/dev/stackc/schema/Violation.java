package dev.stackc.schema;

import dev.stackc.document.Node;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a value departs from its schema. The caller picks the rule.
 *
 * @param node what to blame: the value, a part of it, or its key
 * @param wanted the schema types that would fit, for {@link Breach#TYPE}
 */
public record Violation(
        Breach breach,
        Node value,
        Subject subject,
        Node node,
        String message,
        @Nullable String note,
        List<String> wanted) {
    /** The sort of keyword that is broken. */
    public enum Breach {
        TYPE,
        /** Choices, range, length, pattern, format, size or a repeated item. */
        VALUE,
        UNKNOWN_KEY,
        MISSING_KEY,
        /** Keys or forms that exclude each other. */
        CONFLICT,
        /** The value fits all the same. */
        DEPRECATED,
        /** Something of the dialect's own, such as a function that does not exist. */
        SYNTAX
    }

    /** Blames the value itself, with a message that goes on from the subject's name. */
    public static Violation of(Breach breach, Node value, Subject subject, String predicate) {
        return new Violation(breach, value, subject, value, subject.name() + " " + predicate, null, List.of());
    }

    public Violation at(Node blamed) {
        return new Violation(breach, value, subject, blamed, message, note, wanted);
    }

    public Violation saying(String replaced) {
        return new Violation(breach, value, subject, node, replaced, note, wanted);
    }

    /** A note that it has already stays. */
    public Violation noting(@Nullable String added) {
        return new Violation(breach, value, subject, node, message, note == null ? added : note, wanted);
    }

    public Diagnostic as(Rule rule) {
        return Diagnostic.of(rule, node.span(), message).note(note);
    }
}
