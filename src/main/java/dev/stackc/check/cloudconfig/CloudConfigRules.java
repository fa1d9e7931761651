package dev.stackc.check.cloudconfig;

import dev.stackc.check.cloudconfig.rule.CloudConfigCommand;
import dev.stackc.check.cloudconfig.rule.CloudConfigDeprecated;
import dev.stackc.check.cloudconfig.rule.CloudConfigHeader;
import dev.stackc.check.cloudconfig.rule.CloudConfigPermissions;
import dev.stackc.check.cloudconfig.rule.CloudConfigSchema;
import dev.stackc.check.cloudconfig.rule.CloudConfigSize;
import dev.stackc.check.cloudconfig.rule.CloudConfigStructure;
import dev.stackc.check.cloudconfig.rule.CloudConfigTolerated;
import dev.stackc.check.cloudconfig.rule.CloudConfigTooLarge;
import dev.stackc.check.cloudconfig.rule.CloudConfigUndecodable;
import dev.stackc.check.cloudconfig.rule.CloudConfigUnknownKey;
import dev.stackc.source.Rule;
import java.util.List;

/** The rules of cloud-config. */
public final class CloudConfigRules {
    private CloudConfigRules() {}

    public static List<Rule> all() {
        return List.of(
                CloudConfigHeader.RULE,
                CloudConfigStructure.RULE,
                CloudConfigUnknownKey.RULE,
                CloudConfigSchema.RULE,
                CloudConfigCommand.RULE,
                CloudConfigPermissions.RULE,
                CloudConfigTooLarge.RULE,
                CloudConfigTolerated.RULE,
                CloudConfigSize.RULE,
                CloudConfigDeprecated.RULE,
                CloudConfigUndecodable.RULE);
    }
}
