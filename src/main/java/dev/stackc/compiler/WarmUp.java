package dev.stackc.compiler;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.Reporter;
import dev.stackc.check.TargetFileLookup;
import dev.stackc.check.suite.Validators;
import dev.stackc.source.Budget;
import dev.stackc.source.Resources;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.CloudTraits;
import java.util.Map;

/** Has an idle core load and link the checks of Heat, by checking a tiny stack, while the real one is still rendered. */
final class WarmUp {
    private WarmUp() {}

    static void heat(Sandbox sandbox, CloudTraits traits) {
        SourceFile sample = SourceFile.of("warm-up.yaml", Resources.text(WarmUp.class, "warm-up.yaml"));
        new CheckContext(Validators::of, new Reporter(Map.of()), new TargetFileLookup(sandbox), traits, new Budget())
                .check(sample, Kind.HEAT);
    }
}
