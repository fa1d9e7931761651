package dev.stackc.explore;

import dev.stackc.source.Diagnostic;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What an exploration has shown of a target's combinations: each one by itself, or a proof for all. */
sealed interface Evidence permits Trials, Proof {
    /** The distinct diagnostics. A fault is named by its position here. */
    List<Diagnostic> faults();

    List<Exploration.Refusal> refusals();

    /** How many combinations got so far. */
    BigInteger count(Trial.End end);

    /** How many show any of some faults. */
    BigInteger showing(BitSet faults);

    /** Of the combinations that show a fault and that no cause covers, the one with the fewest settings changed. */
    @Nullable
    Combination unexplained(int fault, List<Causes.Cause> causes);

    /**
     * For some switches of a combination that shows a fault: the other switches in which it differs from the nearest one
     * that agrees in those and is clear of the fault. Null where there is none, so that those switches are a cause.
     */
    Function<BitSet, @Nullable BitSet> separations(Combination witness, int fault);
}
