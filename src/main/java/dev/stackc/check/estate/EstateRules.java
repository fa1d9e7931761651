package dev.stackc.check.estate;

import dev.stackc.source.Rule;
import java.util.List;

/** What can be wrong between the targets of a project. */
public final class EstateRules {
    private EstateRules() {}

    public static List<Rule> all() {
        return List.of(
                EstateCycle.RULE,
                EstateUnknownTarget.RULE,
                EstateUnknownOutput.RULE,
                EstateDuplicateStack.RULE,
                EstateDuplicateExport.RULE,
                EstateExportInUse.RULE);
    }
}
