package dev.stackc.schema;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a schema says of a value: its violations, and whether a part that is not known yet could add to them. */
public final class Verdict {
    private final List<Violation> violations = new ArrayList<>();
    private final boolean trial;
    private int faults;
    private boolean unsure;

    /** A trial only asks whether the value fits, as for {@code if} and {@code oneOf}. */
    Verdict(boolean trial) {
        this.trial = trial;
    }

    public void add(Violation violation) {
        violations.add(violation);
        faults += violation.breach() == Violation.Breach.DEPRECATED ? 0 : 1;
    }

    /** Takes over another's violations, giving a note to those that have none. */
    void addAll(Verdict other, @Nullable String note) {
        for (Violation each : other.violations) {
            add(each.noting(note));
        }
        unsure |= other.unsure;
    }

    public void doubt() {
        unsure = true;
    }

    public boolean isTrial() {
        return trial;
    }

    boolean fits() {
        return faults == 0 && !unsure;
    }

    boolean fails() {
        return faults > 0;
    }

    int faults() {
        return faults;
    }

    List<Violation> violations() {
        return violations;
    }
}
