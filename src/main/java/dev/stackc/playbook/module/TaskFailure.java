package dev.stackc.playbook.module;

import dev.stackc.playbook.rule.PlaybookFailed;
import dev.stackc.playbook.state.Unknowns;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;

/** A module's own failure, with the result that a {@code register} or a {@code rescue} sees. */
public final class TaskFailure extends Fault {
    private final Dict result;

    public TaskFailure(Span place, String message, Dict result) {
        super(PlaybookFailed.RULE, place, message);
        this.result = result;
    }

    /** Ansible words other faults differently, so their message is not known. */
    public static Dict resultOf(Fault fault) {
        return fault instanceof TaskFailure failure
                ? failure.result
                : Dict.of("failed", Bool.TRUE)
                        .with("msg", Unknowns.nameless("the message with which Ansible would fail is not known"))
                        .with("changed", Bool.FALSE);
    }
}
