package dev.stackc.policy;

import dev.stackc.policy.rule.PolicyInvalid;
import dev.stackc.policy.rule.PolicyUndecided;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.CloudTraits;
import dev.stackc.stack.NotExpanded;
import dev.stackc.stack.ResolveOptions;
import dev.stackc.stack.StackInputs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The policies that are asked together: those of one stack of a project, or those of the command line. Immutable. */
public final class PolicySet {
    private final List<Policy> policies = new ArrayList<>();
    private final List<TypePattern> unlisted = new ArrayList<>();

    /** One that is named twice counts once. Throws a fault where two cannot be told apart. */
    public PolicySet(List<Policy> named) {
        Map<String, List<Policy>> byRule = new HashMap<>();
        for (Policy policy : named) {
            List<Policy> namesakes = byRule.computeIfAbsent(policy.rule(), none -> new ArrayList<>());
            if (namesakes.stream().noneMatch(other -> other.place().equals(policy.place()))) {
                namesakes.forEach(other -> requireDistinct(policy, other));
                namesakes.add(policy);
                policies.add(policy);
                for (TypePattern type : policy.types()) {
                    if (!policy.bundled() && !type.isListed()) {
                        unlisted.add(type);
                    }
                }
            }
        }
    }

    /** One rule may be written in parts, for different types. */
    private static void requireDistinct(Policy policy, Policy earlier) {
        if (!policy.place().file().equals(earlier.place().file())
                || policy.types().stream()
                        .anyMatch(type -> earlier.types().stream().anyMatch(other -> other.overlaps(type.text())))) {
            throw new Fault(PolicyInvalid.RULE, policy.place(), policy.rule() + " is defined twice")
                    .note("the earlier is at " + earlier.place().location())
                    .note("entries can share an id only within one file, and for different types");
        }
    }

    /** What the policies that are not switched off find in some stacks. */
    public List<Diagnostic> check(
            List<StackInputs> stacks, ResolveOptions options, PolicyContext context, Predicate<String> isOff) {
        List<StackView> views = new ArrayList<>();
        for (StackInputs stack : stacks) {
            views.add(new StackView(stack.platform().resolve(stack, options), context.secrets()));
        }
        List<Diagnostic> found = unknownTypes(views, options.cloud());
        for (StackView view : views) {
            boolean concerned = false;
            for (Policy policy : policies) {
                if (!isOff.test(policy.rule())) {
                    found.addAll(new Judgement(policy, view, context).findings());
                    if (found.size() > Limit.FINDINGS.maximum()) {
                        throw Limit.FINDINGS.exceeded().orAt(policy.place());
                    }
                    concerned |= policy.concerns(view.platform());
                }
            }
            for (NotExpanded part : concerned ? view.blindSpots() : List.<NotExpanded>of()) {
                String what = part.address().isEmpty() ? "the whole stack" : "into " + Wording.quote(part.address());
                found.add(Diagnostic.of(PolicyUndecided.RULE, part.span(), "the policies cannot see " + what)
                        .note(part.reason()));
            }
        }
        return found;
    }

    private List<Diagnostic> unknownTypes(List<StackView> views, CloudTraits cloud) {
        List<Diagnostic> errors = new ArrayList<>();
        for (TypePattern type : unlisted) {
            if (cloud.knownTypes().stream().noneMatch(type::overlaps)
                    && views.stream()
                            .flatMap(view -> view.resources().stream())
                            .noneMatch(resource -> type.matches(resource.type()))) {
                String hint = type.isServerless()
                        ? "name a type that SAM generates, such as AWS::Lambda::Function"
                        : Spelling.hint(type.text(), type.catalogNames());
                errors.add(Diagnostic.of(
                                PolicyInvalid.RULE, type.place(), Wording.quote(type.text()) + " names no known type")
                        .note(hint != null ? hint : "name a plug-in's type in known_types, or with --known-type"));
            }
        }
        return errors;
    }
}
