package dev.stackc.deploy;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** The ways in which work with a live stack can fail. No setting turns them off. */
public enum DeployRule implements Rule {
    CREDENTIALS("deploy/credentials"),
    UNREACHABLE("deploy/unreachable"),
    INVALID("deploy/invalid"),
    LOCKED("deploy/locked"),
    STAND_IN("deploy/stand-in"),
    WRONG_STACK("deploy/wrong-stack"),
    NO_STACK("deploy/no-stack"),
    UNUSABLE_STACK("deploy/unusable-stack"),
    DECLINED("deploy/declined"),
    REFUSED("deploy/refused"),
    FAILED("deploy/failed"),
    TIMEOUT("deploy/timeout"),
    WAIT_FOR("deploy/wait-for"),
    STALE_INPUT("deploy/stale-input");

    private final String id;

    DeployRule(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Severity severity() {
        return this == STALE_INPUT ? Severity.WARNING : Severity.ERROR;
    }

    /** A fault without a place. */
    public Fault fault(String message) {
        return new Fault(this, null, message);
    }

    /** Whether a diagnostic says that the command could not run, rather than that the stack is wrong. */
    public static boolean preventsRunning(Diagnostic diagnostic) {
        return diagnostic.is(CREDENTIALS) || diagnostic.is(UNREACHABLE);
    }
}
