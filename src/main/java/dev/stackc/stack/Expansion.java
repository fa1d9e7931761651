package dev.stackc.stack;

import dev.stackc.source.Budget;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import dev.stackc.value.Str;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Bounds the values that groups, nesting, parameters and loops multiply, and records what that left out. */
public final class Expansion {
    /** What a resource costs beside its values. */
    private static final int RESOURCE = 20;

    private final Map<String, NotExpanded> leftOut = new LinkedHashMap<>();
    private final Budget budget;
    private long valuesLeft = Limit.EXPANSION.maximum();

    /** Resources with hardly a value take at most half of the room: each is dear to check, compare and show. */
    private long resourcesLeft = valuesLeft / RESOURCE / 2;

    public Expansion(Budget budget) {
        this.budget = budget;
    }

    public void spend(long values) {
        valuesLeft -= values;
        budget.spend(values);
    }

    /** Whether there is room for so many more resources; if not, that is recorded. */
    public boolean allowsResources(long count, String address, Span span) {
        if (count > Math.min(resourcesLeft, valuesLeft / RESOURCE) || valuesLeft < 0) {
            return refuse(address, span);
        }
        resourcesLeft -= Math.max(0, count);
        spend(count * RESOURCE);
        return true;
    }

    /** Whether there is room for one more copy of a value; if not, that is recorded. */
    public boolean allows(Term term, String address, Span span) {
        return fits(term) || refuse(address, span);
    }

    /** Whether there is room for so many copies of a value. Where there is not, they cost nothing. */
    public boolean allowsCopies(double count, Term term, String address, Span span) {
        long before = valuesLeft;
        double cost = fits(term) ? count * (before - valuesLeft) : Double.MAX_VALUE;
        if (cost > valuesLeft) {
            return refuse(address, span);
        }
        spend((long) cost);
        return true;
    }

    private boolean fits(Term term) {
        spend(
                term instanceof Term.Scalar scalar && scalar.value() instanceof Str text
                        ? 1 + text.text().length() / 50
                        : 1);
        for (Term part : valuesLeft < 0 ? List.<Term>of() : term.parts()) {
            if (!fits(part)) {
                return false;
            }
        }
        return valuesLeft >= 0;
    }

    private boolean refuse(String address, Span span) {
        String reason = "the stack is past the limit of " + Limit.EXPANSION.maximum()
                + " values, which STACKC_MAX_EXPANSION raises";
        leftOut.putIfAbsent(address, new NotExpanded(address, span, reason, true));
        return false;
    }

    public void leaveOut(String address, Span span, String reason) {
        leftOut.putIfAbsent(address, new NotExpanded(address, span, reason));
    }

    public List<NotExpanded> leftOut() {
        return List.copyOf(leftOut.values());
    }
}
