package dev.stackc.check.suite;

import dev.stackc.policy.rule.PolicyInvalid;
import dev.stackc.source.FileEncoding;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.FileUnwritable;
import dev.stackc.source.InternalBug;
import dev.stackc.source.OutsideConfinement;
import dev.stackc.source.PastLimit;
import dev.stackc.source.Rule;
import dev.stackc.source.TemplateEvaluation;
import dev.stackc.source.WrongUsage;
import dev.stackc.source.rule.JsonSyntax;
import dev.stackc.source.rule.ProjectInvalid;
import dev.stackc.source.rule.ProjectUnknownKey;
import dev.stackc.source.rule.SecretUnavailable;
import dev.stackc.source.rule.TemplateRefused;
import dev.stackc.source.rule.TemplateSyntax;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.source.rule.TemplateUnknownName;
import dev.stackc.source.rule.VarsCycle;
import dev.stackc.source.rule.VarsInvalid;
import dev.stackc.source.rule.YamlSyntax;
import java.util.List;

/** The faults that leave nothing to go on with. */
public final class CoreRules {
    private CoreRules() {}

    public static List<Rule> all() {
        return List.of(
                InternalBug.RULE,
                WrongUsage.RULE,
                PastLimit.RULE,
                FileUnreadable.RULE,
                FileEncoding.RULE,
                FileUnwritable.RULE,
                OutsideConfinement.RULE,
                ProjectInvalid.RULE,
                ProjectUnknownKey.RULE,
                VarsInvalid.RULE,
                VarsCycle.RULE,
                SecretUnavailable.RULE,
                TemplateSyntax.RULE,
                TemplateUndefined.RULE,
                TemplateUnknownName.RULE,
                TemplateEvaluation.RULE,
                TemplateRefused.RULE,
                YamlSyntax.RULE,
                JsonSyntax.RULE,
                PolicyInvalid.RULE);
    }
}
