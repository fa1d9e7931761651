package dev.stackc.check.schema;

import com.networknt.schema.ExecutionConfig;
import com.networknt.schema.ExecutionContext;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.rule.ProjectInvalid;

/** One use of a schema, in which each keyword draws on the budget: references can double the work at every level. */
final class BoundedEvaluation extends ExecutionContext {
    private static final int STEPS_FOR_A_KEYWORD = 10;

    /** Several keywords for each level that a document may have. */
    private static final long MOST_LEVELS = 20 * Limit.NESTING.maximum();

    private final Budget budget;

    BoundedEvaluation(ExecutionConfig config, Budget budget) {
        super(config);
        this.budget = budget;
    }

    @Override
    public void evaluationPathAddLast(String keyword) {
        budget.spend(STEPS_FOR_A_KEYWORD);
        if (getEvaluationSchema().size() > MOST_LEVELS) {
            throw new Fault(
                    ProjectInvalid.RULE, null, "this schema cannot be used: a $ref leads back to itself without end");
        }
        super.evaluationPathAddLast(keyword);
    }

    @Override
    public void addError(com.networknt.schema.Error violation) {
        // A violation is kept and described, so it costs far more than a keyword that holds.
        budget.spend(50L * STEPS_FOR_A_KEYWORD);
        super.addError(violation);
    }
}
