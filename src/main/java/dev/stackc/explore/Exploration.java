package dev.stackc.explore;

import dev.stackc.source.Diagnostic;
import dev.stackc.value.Dict;
import java.math.BigInteger;
import java.util.List;

/**
 * The result for one target.
 *
 * @param switches the values of each switch, by name
 * @param combinations how many were covered: the valid, the invalid and the refused
 * @param possible how many there are
 * @param rendered how many renders of single files that took
 * @param sampled whether there were too many to try all
 * @param strength for a sample, the size of the sets of settings that were all tried together; 0 if not even pairs
 */
public record Exploration(
        Dict switches,
        BigInteger combinations,
        BigInteger invalid,
        BigInteger refused,
        BigInteger excluded,
        BigInteger possible,
        int rendered,
        boolean sampled,
        int strength,
        List<Finding> findings,
        List<Refusal> refusals) {

    /**
     * One distinct fault.
     *
     * @param causes sets of settings that each cause it, the smallest first; an empty set means always
     * @param reproduce the variables to pass with {@code -e}
     * @param combinations in how many it showed; 0 for a fault of the exploration as a whole
     */
    public record Finding(Diagnostic diagnostic, List<Dict> causes, Dict reproduce, BigInteger combinations) {
        static Finding general(Diagnostic diagnostic) {
            return new Finding(diagnostic, List.of(new Dict()), new Dict(), BigInteger.ZERO);
        }
    }

    /** One way in which the templates, or the schema, turned combinations down. */
    public record Refusal(Diagnostic diagnostic, BigInteger combinations) {}
}
