package dev.stackc.check.deploy;

import dev.stackc.source.Rule;
import java.util.List;

/** The ways in which work with a live stack can fail. */
public final class DeployRules {
    private DeployRules() {}

    public static List<Rule> all() {
        return List.of(
                DeployCredentials.RULE,
                DeployUnreachable.RULE,
                DeployInvalid.RULE,
                DeployLocked.RULE,
                DeployStandIn.RULE,
                DeployWrongStack.RULE,
                DeployNoStack.RULE,
                DeployUnusableStack.RULE,
                DeployDeclined.RULE,
                DeployRefused.RULE,
                DeployFailed.RULE,
                DeployTimeout.RULE,
                DeployWaitFor.RULE,
                DeployStaleInput.RULE);
    }
}
