package dev.stackc.source;

/**
 * Marks what Ansible or Terraform would do and stackc cannot. They would not fail there, so nothing that catches their
 * failures, such as {@code rescue} or {@code try}, may catch this. The mark is a note and no rule of its own, so that
 * these errors keep the rule ids that were released.
 */
public final class Unsupported {
    private static final String MARK = "stackc lacks this, and does not guess at the result";

    private Unsupported() {}

    public static Fault fault(String message) {
        return mark(Fault.evaluation(message));
    }

    public static Fault mark(Fault fault) {
        return fault.note(MARK);
    }

    public static boolean is(Diagnostic diagnostic) {
        return diagnostic.notes().contains(MARK);
    }
}
