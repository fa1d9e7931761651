package dev.stackc.playbook;

import dev.stackc.inventory.rule.InventoryDynamic;
import dev.stackc.playbook.rule.PlaybookEditedOutput;
import dev.stackc.playbook.rule.PlaybookFailed;
import dev.stackc.playbook.rule.PlaybookInvalid;
import dev.stackc.playbook.rule.PlaybookLeftOut;
import dev.stackc.playbook.rule.PlaybookUnknown;
import dev.stackc.playbook.rule.PlaybookUnsupported;
import dev.stackc.source.Rule;
import java.util.List;

/** The rules of running a playbook. */
public final class PlaybookRules {
    private PlaybookRules() {}

    public static List<Rule> all() {
        return List.of(
                PlaybookInvalid.RULE,
                PlaybookFailed.RULE,
                PlaybookUnknown.RULE,
                PlaybookUnsupported.RULE,
                PlaybookEditedOutput.RULE,
                PlaybookLeftOut.RULE,
                InventoryDynamic.RULE);
    }
}
