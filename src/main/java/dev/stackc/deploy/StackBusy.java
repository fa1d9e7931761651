package dev.stackc.deploy;

import dev.stackc.check.deploy.DeployRefused;
import dev.stackc.source.Fault;

/** The cloud refused a change because somebody else's came first. The caller waits, and plans again. */
public final class StackBusy extends Fault {
    public StackBusy(String message) {
        super(DeployRefused.RULE, null, message);
    }
}
