package dev.stackc.stack.heat;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.rule.HeatDormant;
import dev.stackc.stack.heat.rule.HeatFailingOutput;
import dev.stackc.stack.heat.template.HeatFindings;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Where in a template an expression stands, which decides whether Heat minds a fault in it.
 *
 * @param sureReach the reach however the undecided conditions turn out, those of parent templates too
 * @param certain false under a condition that is false or cannot be decided
 * @param owner the resource that comes to depend on what the expression names
 */
public record Position(
        HeatFindings findings,
        Reach reach,
        Reach sureReach,
        boolean certain,
        boolean inCondition,
        @Nullable HeatResource owner) {
    /** How far Heat goes with a part of a template before it accepts the stack. */
    public enum Reach {
        /** A branch not taken. */
        NOWHERE,
        /** A resource whose condition is false. */
        PARSED,
        /** An output. */
        VALIDATED,
        RESOLVED;

        Reach atMost(Reach limit) {
            return limit.compareTo(this) < 0 ? limit : this;
        }
    }

    static Position top(HeatFindings findings) {
        return new Position(findings, Reach.RESOLVED, Reach.RESOLVED, true, false, null);
    }

    /** The top of the template that a resource at this site nests. */
    Position nested() {
        Reach sure = sureReach.compareTo(Reach.PARSED) > 0 ? Reach.RESOLVED : Reach.NOWHERE;
        return new Position(findings, isDormant() ? Reach.NOWHERE : Reach.RESOLVED, sure, !isDormant(), false, null);
    }

    Position within(Reach limit) {
        Reach least = reach.atMost(limit);
        return new Position(
                findings,
                least,
                sureReach.atMost(limit),
                certain && least.compareTo(Reach.PARSED) > 0,
                inCondition,
                owner);
    }

    /** This site under a condition; {@code whenFalse} is how far Heat then goes. */
    Position under(Truth condition, Reach whenFalse) {
        return switch (condition) {
            case TRUE -> this;
            case FALSE -> within(whenFalse);
            case UNKNOWN -> new Position(findings, reach, sureReach.atMost(whenFalse), false, inCondition, owner);
        };
    }

    Position ownedBy(HeatResource resource) {
        return new Position(findings, reach, sureReach, certain, inCondition, resource);
    }

    Position asCondition() {
        // An output's condition is resolved, though its value is not.
        return new Position(
                findings,
                reach == Reach.VALIDATED ? Reach.RESOLVED : reach,
                sureReach == Reach.VALIDATED ? Reach.RESOLVED : sureReach,
                certain,
                true,
                null);
    }

    public boolean isDormant() {
        return reach.compareTo(Reach.PARSED) <= 0;
    }

    /** A fault that shows only when the value is worked out. */
    public void report(Rule rule, Span span, String message) {
        report(Reach.RESOLVED, rule, span, message, null);
    }

    /** A fault that Heat meets if it goes as far as {@code needed}. */
    public void report(Reach needed, Rule rule, Span span, String message, @Nullable String note) {
        Rule effective = effective(needed, rule);
        findings.add(effective, span, message + qualifier(effective, needed), note);
    }

    public void missing(Reach needed, Rule rule, Span span, String what, String name, Collection<String> known) {
        Rule effective = effective(needed, rule);
        findings.missing(
                effective, span, Wording.quote(name) + " is not " + what + qualifier(effective, needed), name, known);
    }

    private Rule effective(Reach needed, Rule rule) {
        if (rule.severity() != Severity.ERROR || sureReach.compareTo(needed) >= 0) {
            return rule;
        }
        return reach == Reach.VALIDATED && needed == Reach.RESOLVED ? HeatFailingOutput.RULE : HeatDormant.RULE;
    }

    private String qualifier(Rule rule, Reach needed) {
        if (rule == HeatDormant.RULE) {
            return reach.compareTo(needed) >= 0
                    ? " (in a part that a parameter can switch on)"
                    : " (in a part that is switched off)";
        }
        return rule == HeatFailingOutput.RULE ? ", so this output will have no value" : "";
    }
}
