package dev.stackc.source;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A kind of fault, with the stable id that reports, {@code rules:} and ignore comments use, and all that the manual says
 * of it. Each is a constant in a file of its own, so a run loads only the rules that it needs. Compared by identity.
 */
public final class Rule {
    private final String id;
    private final Severity severity;
    private final boolean adjustable;
    private final String explanation;
    private final Example example;

    /**
     * Files that show the fault, and the same mended.
     *
     * @param command the arguments that show it; empty for the usual ones
     * @param right the files that differ from {@code wrong}
     * @param obstacle why no files can show it; empty where they do
     */
    public record Example(String command, Map<String, String> wrong, Map<String, String> right, String obstacle) {
        /** The arguments that show it: its own, or {@code check --update} in a project, or else {@code validate}. */
        public String arguments() {
            if (!command.isEmpty() || wrong.isEmpty()) {
                return command;
            }
            return wrong.containsKey("stackc.yaml")
                    ? "check --update"
                    : "validate " + wrong.keySet().iterator().next();
        }
    }

    private Rule(String id, Severity severity, boolean adjustable, String explanation, Example example) {
        this.id = id;
        this.severity = severity;
        this.adjustable = adjustable;
        this.explanation = explanation;
        this.example = example;
    }

    /** What the platform would refuse or fail on. */
    public static Rule error(String id, String explanation) {
        return new Rule(id, Severity.ERROR, true, explanation, new Example("", Map.of(), Map.of(), ""));
    }

    /** What the platform accepts, and hardly anybody means. */
    public static Rule warning(String id, String explanation) {
        return new Rule(id, Severity.WARNING, true, explanation, new Example("", Map.of(), Map.of(), ""));
    }

    /** No setting or comment changes this rule. */
    public Rule fixed() {
        return new Rule(id, severity, false, explanation, example);
    }

    /** Adds a file to the example that shows the fault. */
    public Rule wrong(String path, String text) {
        return with(new Example(example.command(), plus(example.wrong(), path, text), example.right(), ""));
    }

    /** Adds a file that mends the example. */
    public Rule right(String path, String text) {
        return with(new Example(example.command(), example.wrong(), plus(example.right(), path, text), ""));
    }

    /** The arguments that show the fault, where the usual command does not. */
    public Rule shownBy(String command) {
        return with(new Example(command, example.wrong(), example.right(), ""));
    }

    /** For a rule that files alone cannot show. The reason is a sentence, such as "It needs a cloud." */
    public Rule withoutExample(String reason) {
        return with(new Example("", Map.of(), Map.of(), reason));
    }

    private Rule with(Example replaced) {
        return new Rule(id, severity, adjustable, explanation, replaced);
    }

    private static Map<String, String> plus(Map<String, String> files, String path, String text) {
        Map<String, String> more = new LinkedHashMap<>(files);
        more.put(path, text);
        return Collections.unmodifiableMap(more);
    }

    public String id() {
        return id;
    }

    /** The severity unless a project sets another. */
    public Severity severity() {
        return severity;
    }

    public boolean isAdjustable() {
        return adjustable;
    }

    /** Markdown. */
    public String explanation() {
        return explanation;
    }

    public Example example() {
        return example;
    }

    /** A fault without a place. */
    public Fault fault(String message) {
        return new Fault(this, null, message);
    }

    @Override
    public String toString() {
        return id;
    }
}
