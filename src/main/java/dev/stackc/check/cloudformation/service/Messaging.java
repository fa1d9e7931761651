package dev.stackc.check.cloudformation.service;

import dev.stackc.check.cloudformation.index.Terms;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyValue;
import dev.stackc.check.cloudformation.rule.section.CloudFormationLimit;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;

/** Queues, scheduled events and the subscriptions to logs. */
final class Messaging {
    private static final String SCHEDULE = "^(rate\\((1 (minute|hour|day)|([2-9]|[1-9]\\d+) (minute|hour|day)s)\\)"
            + "|cron\\(\\S+ \\S+ (\\? \\S+ \\S+|\\S+ \\S+ \\?) \\S+\\))$";
    private static final int MOST_FILTERS = 2;

    private Messaging() {}

    static void schedule(ServiceFindings found) {
        for (Term expression : Terms.at(found.properties(), "ScheduleExpression")) {
            String text = Terms.text(expression);
            if (text != null && !text.isEmpty() && found.template().patterns().isAbsent(SCHEDULE, text)) {
                found.report(
                        CloudFormationPropertyValue.RULE,
                        expression,
                        Wording.quote(text) + " is not a schedule",
                        "write rate(1 hour), rate(5 minutes), or cron with six fields and ? for one of its days");
            }
        }
    }

    private static Truth isFifo(Term queue) {
        String flag = Terms.lacks(queue, "FifoQueue") ? "false" : Terms.text(queue, "FifoQueue");
        return flag == null ? Truth.UNKNOWN : Truth.of(flag.equalsIgnoreCase("true"));
    }

    static void queue(ServiceFindings found) {
        Truth fifo = isFifo(found.properties());
        if (fifo == Truth.UNKNOWN) {
            return;
        }

        for (Term arn : Terms.at(found.properties(), "RedrivePolicy/deadLetterTargetArn")) {
            Resource target = Terms.target(arn, "AWS::SQS::Queue");
            if (target != null && isFifo(target.properties()) == fifo.not()) {
                found.mismatch(
                        arn,
                        "the dead-letter queue " + Wording.quote(target.name()) + " must be a "
                                + (fifo == Truth.TRUE ? "FIFO" : "standard") + " queue, as this one is");
            }
        }
    }

    static void filters(ServiceFindings found) {
        Term group = found.properties().get("LogGroupName");
        int earlier = 0;
        for (Resource other : found.earlierCompanions()) {
            Term theirs = other.properties().get("LogGroupName");
            boolean together = other.presence().isCreated()
                    || other.presence().equals(found.resource().presence());
            earlier += together
                            && group != null
                            && theirs != null
                            && Terms.identity(group).equals(Terms.identity(theirs))
                    ? 1
                    : 0;
        }
        if (group != null && earlier >= MOST_FILTERS) {
            found.report(
                    CloudFormationLimit.RULE,
                    group,
                    "a log group may have " + MOST_FILTERS + " subscription filters, and this is one more",
                    null);
        }
    }
}
