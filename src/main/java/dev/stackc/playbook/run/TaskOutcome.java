package dev.stackc.playbook.run;

import dev.stackc.document.Node;
import dev.stackc.playbook.module.TaskFailure;
import dev.stackc.source.Fault;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a task, or one item of it, came out.
 *
 * @param result what {@code register} gets; any part of it may be unknown
 * @param fault that of a failure
 * @param secret whether a secret went into the result
 */
record TaskOutcome(Value result, @Nullable Fault fault, boolean secret) {
    static TaskOutcome skipped(Node condition) {
        Dict result = Dict.of("changed", Bool.FALSE)
                .with("skipped", Bool.TRUE)
                .with("skip_reason", Str.of("Conditional result was False"))
                .with("false_condition", condition.toValue());
        return new TaskOutcome(result, null, false);
    }

    static TaskOutcome failed(Fault fault, boolean secret) {
        return new TaskOutcome(TaskFailure.resultOf(fault), fault, secret);
    }

    /** Also where {@code ignore_errors} covers it. */
    boolean hasFailed() {
        return fault != null || (result instanceof Dict dict && Bool.TRUE.equals(dict.get("failed")));
    }

    boolean isSkipped() {
        return result instanceof Dict dict && Bool.TRUE.equals(dict.get("skipped"));
    }

    /** With the variables of a loop's pass in its result. */
    TaskOutcome ofItem(Dict variables) {
        if (!(result instanceof Dict dict)) {
            return this;
        }
        Dict more = dict.copy();
        more.slots().putAll(variables.slots());
        return new TaskOutcome(more, fault, secret);
    }

    /** A whole loop. Its fault is the first that {@code ignore_errors} did not cover. */
    static TaskOutcome ofLoop(List<TaskOutcome> items, @Nullable Fault fault) {
        ListValue results = new ListValue();
        boolean skipped = true;
        boolean failed = false;
        boolean secret = false;
        Value changed = Bool.FALSE;
        for (TaskOutcome item : items) {
            if (!(item.result instanceof Dict result)) {
                return new TaskOutcome(item.result, fault, false);
            }
            results.add(result);
            skipped &= item.isSkipped();
            failed |= item.fault != null;
            secret |= item.secret;
            Value own = Objects.requireNonNullElse(result.get("changed"), Bool.FALSE);
            changed = Bool.TRUE.equals(changed) || Bool.FALSE.equals(own) ? changed : own;
        }
        Dict summary = Dict.of("results", results).with("skipped", Bool.of(skipped));
        if (failed) {
            summary.put("failed", Bool.TRUE);
        }
        if (items.isEmpty()) {
            summary.put("skipped_reason", Str.of("No items in the list"));
        } else {
            summary.put(
                    "msg",
                    Str.of(
                            failed
                                    ? "One or more items failed"
                                    : skipped ? "All items skipped" : "All items completed"));
        }
        return new TaskOutcome(summary.with("changed", changed), fault, secret);
    }
}
