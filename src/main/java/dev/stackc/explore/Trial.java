package dev.stackc.explore;

import dev.stackc.check.schema.rule.VarsSchema;
import dev.stackc.check.suite.Rules;
import dev.stackc.source.Branch;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateRefused;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The little that is kept of one combination's compilation.
 *
 * @param faults the positions of its diagnostics among those of all trials
 * @param skipped the branches that a trial which stopped is known not to have taken
 */
record Trial(Combination combination, End end, BitSet faults, List<Branch> skipped) {
    /** How far it got. */
    enum End {
        EXCLUDED,
        REFUSED,
        /** An error left something unrendered or unparsed, and so may hide other faults. */
        STOPPED,
        CHECKED
    }

    /** Whether this trial proves that its settings do not cause a fault. */
    boolean clears(int fault, @Nullable Span place) {
        if (faults.get(fault) || end == End.EXCLUDED || end == End.REFUSED) {
            return false;
        }
        return end == End.CHECKED
                || (place != null
                        && skipped.stream().anyMatch(branch -> branch.body().contains(place)));
    }

    static boolean isRefusal(Diagnostic diagnostic) {
        return diagnostic.isError() && (diagnostic.is(TemplateRefused.RULE) || diagnostic.is(VarsSchema.RULE));
    }

    /** A refusal excuses nothing that is wrong beside it. */
    static boolean breaks(Diagnostic diagnostic) {
        return diagnostic.isError() && !isRefusal(diagnostic);
    }

    static boolean stops(Diagnostic diagnostic) {
        return isRefusal(diagnostic) || Rules.isCore(diagnostic.rule());
    }
}
