package dev.stackc.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
    SECONDS("seconds of processor time for one target", 12),
    NUMBER_BITS("bits in a number", 100_000),
    STRING("characters in a string or an output", 32_000_000),
    ITEMS("items in a list", 2_000_000),
    PIECES("pieces of text in an output", 2_000_000),
    EXPANSION("values in a resolved stack", 2_000_000),
    HOSTS("hosts in an inventory", 20_000),
    TASKS("tasks in the run of a playbook, each host and item counted", 2_000_000),
    UNROLLED("tasks that one playbook, include or loop unrolls to", 100_000),
    OUTPUTS("files that one playbook writes", 100_000),
    FINDINGS("findings in one target", 100_000),
    REGEX_STEPS("steps of a regular expression", 200_000_000);

    private static final String PREFIX = "STACKC_MAX_";

    private final String unit;
    private final long standard;
    private final long maximum;

    Limit(String unit, long standard) {
        this.unit = unit;
        this.standard = standard;
        long set = setting(System.getenv(variable()));
        this.maximum = set > 0 ? set : standard;
    }

    /** Zero where it is unset or empty, and negative where it is no whole number above zero. */
    private static long setting(@Nullable String text) {
        if (text == null || text.isBlank()) {
            return 0;
        }
        try {
            long number = Long.parseLong(text.strip());
            return number > 0 ? number : -1;
        } catch (NumberFormatException notANumber) {
            return -1;
        }
    }

    private String variable() {
        return PREFIX.concat(name());
    }

    /** Throws a usage fault for a setting that would otherwise be passed over. */
    public static void checkSettings(Map<String, String> environment) {
        for (Limit limit : values()) {
            String text = environment.get(limit.variable());
            if (setting(text) < 0) {
                throw Fault.usage(limit.variable() + " must be a whole number above zero, not \"" + text + "\"")
                        .note("write digits only; its default is " + limit.standard);
            }
        }
    }

    /** A diagnostic of a limit in this class's words alone, without what was added to it; null for any other. */
    public static @Nullable Diagnostic restated(Diagnostic diagnostic) {
        List<Fault> known = new ArrayList<>(List.of(stackExhausted(), heapExhausted()));
        for (Limit limit : values()) {
            known.add(limit.exceeded());
        }
        for (Fault fault : known) {
            if (diagnostic.is(PastLimit.RULE) && fault.diagnostic().message().equals(diagnostic.message())) {
                return diagnostic.withNotes(fault.diagnostic().notes());
            }
        }
        return null;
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
                .note("to raise it, set the environment variable " + variable() + " to a larger whole number");
    }

    /** For work that stayed inside every limit and still filled the heap or the stack. */
    public static Fault exhausted(VirtualMachineError error) {
        return error instanceof StackOverflowError ? stackExhausted() : heapExhausted();
    }

    private static Fault stackExhausted() {
        return new Fault(PastLimit.RULE, null, "past the limit of the stack: something is nested too deeply")
                .note("to raise it, set STACKC_JAVA_OPTS to a larger stack, such as -Xss1g");
    }

    private static Fault heapExhausted() {
        return new Fault(PastLimit.RULE, null, "past the limit of the memory that Java may use")
                .note("to raise it, set STACKC_JAVA_OPTS to a larger heap, such as -Xmx4g");
    }
}
