package dev.stackc.source;

import org.jspecify.annotations.Nullable;

/**
 * Bounds that keep any input from exhausting time or memory. Each is raised by an environment variable and not by
 * {@code stackc.yaml}, so a pull request cannot raise its own.
 */
public enum Limit {
    FILE_BYTES("bytes in a file", 32_000_000),
    NESTING("levels of nesting", 200),
    YAML_NODES("values in a document, aliases expanded", 3_000_000),
    DEPTH("levels of includes, macro calls and variables", 200),
    STEPS("evaluation steps", 50_000_000),
    SECONDS("seconds of processor time for one file", 12),
    NUMBER_BITS("bits in a number", 100_000),
    STRING("characters in a string or an output", 32_000_000),
    ITEMS("items in a list", 2_000_000),
    PIECES("pieces of text in an output", 2_000_000),
    EXPANSION("values in a resolved stack", 2_000_000),
    HOSTS("hosts in an inventory", 100_000),
    TASKS("tasks in the run of a playbook, each host and item counted", 2_000_000),
    REGEX_STEPS("steps of a regular expression", 200_000_000);

    private final String unit;
    private final long maximum;

    Limit(String unit, long standard) {
        this.unit = unit;
        this.maximum = setting(System.getenv("STACKC_MAX_" + name()), standard);
    }

    private static long setting(@Nullable String text, long standard) {
        try {
            return text == null ? standard : Long.parseLong(text.trim());
        } catch (NumberFormatException notANumber) {
            return standard;
        }
    }

    public long maximum() {
        return maximum;
    }

    /** Throws a fault without a place where the amount is past the limit. */
    public void check(long amount) {
        if (amount > maximum) {
            throw exceeded();
        }
    }

    public Fault exceeded() {
        return new Fault(PastLimit.RULE, null, "past the limit of " + maximum + " " + unit)
                .note("to raise it, set the environment variable STACKC_MAX_" + name() + " to a larger whole number");
    }

    /** For work that stayed inside every limit and still filled the heap or the stack. */
    public static Fault exhausted(VirtualMachineError error) {
        return error instanceof StackOverflowError
                ? new Fault(PastLimit.RULE, null, "past the limit of the stack: something is nested too deeply")
                        .note("to raise it, set STACKC_JAVA_OPTS to a larger stack, such as -Xss1g")
                : new Fault(PastLimit.RULE, null, "past the limit of the memory that Java may use")
                        .note("to raise it, set STACKC_JAVA_OPTS to a larger heap, such as -Xmx4g");
    }
}
