package dev.stackc.stack;

import dev.stackc.source.Budget;
import org.jspecify.annotations.Nullable;

/**
 * How to resolve a stack.
 *
 * @param earlier the stack that this one updates; a group remembers which members were removed from it by name
 * @param takesDefaults whether a CloudFormation parameter without a value has its default even where the deployment is not
 *     complete. Checks say no, since nothing may be refused that another value would mend. Heat always validates defaults.
 */
public record ResolveOptions(
        Documents documents, CloudTraits cloud, @Nullable ResolvedStack earlier, boolean takesDefaults, Budget budget) {
    public static ResolveOptions standard() {
        return new ResolveOptions(Documents.strict(), CloudTraits.DEFAULT, null, true, new Budget());
    }

    public ResolveOptions updating(@Nullable ResolvedStack stack) {
        return new ResolveOptions(documents, cloud, stack, takesDefaults, budget);
    }

    public ResolveOptions takingDefaults() {
        return new ResolveOptions(documents, cloud, earlier, true, budget);
    }
}
