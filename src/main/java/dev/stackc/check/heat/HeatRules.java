package dev.stackc.check.heat;

import dev.stackc.check.StackCheck;
import dev.stackc.check.StackNotExpanded;
import dev.stackc.check.heat.network.HeatFixedAddress;
import dev.stackc.check.heat.network.HeatIgnoredRemote;
import dev.stackc.check.heat.network.HeatPortSecurity;
import dev.stackc.check.heat.network.HeatRouterInterface;
import dev.stackc.check.heat.network.HeatSecurityRule;
import dev.stackc.check.heat.network.HeatSubnet;
import dev.stackc.check.heat.order.HeatRace;
import dev.stackc.check.heat.yaql.HeatYaql;
import dev.stackc.source.Rule;
import dev.stackc.stack.heat.rule.HeatCondition;
import dev.stackc.stack.heat.rule.HeatCycle;
import dev.stackc.stack.heat.rule.HeatDeprecated;
import dev.stackc.stack.heat.rule.HeatDormant;
import dev.stackc.stack.heat.rule.HeatEnvironmentForm;
import dev.stackc.stack.heat.rule.HeatFailingOutput;
import dev.stackc.stack.heat.rule.HeatFile;
import dev.stackc.stack.heat.rule.HeatFunction;
import dev.stackc.stack.heat.rule.HeatIgnored;
import dev.stackc.stack.heat.rule.HeatMissingProperty;
import dev.stackc.stack.heat.rule.HeatNullList;
import dev.stackc.stack.heat.rule.HeatOutsideSubnet;
import dev.stackc.stack.heat.rule.HeatOverlappingSubnets;
import dev.stackc.stack.heat.rule.HeatParameter;
import dev.stackc.stack.heat.rule.HeatPropertyCombination;
import dev.stackc.stack.heat.rule.HeatPropertyType;
import dev.stackc.stack.heat.rule.HeatPropertyValue;
import dev.stackc.stack.heat.rule.HeatRelease;
import dev.stackc.stack.heat.rule.HeatReversedRange;
import dev.stackc.stack.heat.rule.HeatSize;
import dev.stackc.stack.heat.rule.HeatStructure;
import dev.stackc.stack.heat.rule.HeatSwitchedOff;
import dev.stackc.stack.heat.rule.HeatUnchecked;
import dev.stackc.stack.heat.rule.HeatUnknownAttribute;
import dev.stackc.stack.heat.rule.HeatUnknownParameter;
import dev.stackc.stack.heat.rule.HeatUnknownProperty;
import dev.stackc.stack.heat.rule.HeatUnknownResource;
import dev.stackc.stack.heat.rule.HeatUnknownType;
import dev.stackc.stack.heat.rule.HeatUnusedCondition;
import dev.stackc.stack.heat.rule.HeatUnusedParameter;
import dev.stackc.stack.heat.rule.HeatUnusedSecurityGroup;
import dev.stackc.stack.heat.rule.HeatVersion;
import java.util.ArrayList;
import java.util.List;

/** The rules of Heat templates and environments. */
public final class HeatRules {
    private HeatRules() {}

    /** The rules that ask the resolved stack. */
    public static List<StackCheck> checks() {
        return List.of(
                new HeatMisplacedSection(),
                new HeatYaql(),
                new HeatNotInRelease(),
                new HeatSecurityRule(),
                new HeatIgnoredRemote(),
                new HeatSubnet(),
                new HeatFixedAddress(),
                new HeatRouterInterface(),
                new HeatPortSecurity(),
                new HeatRace(),
                new HeatDefaultLimit(),
                new StackNotExpanded());
    }

    public static List<Rule> all() {
        List<Rule> rules = new ArrayList<>(ofTemplates());
        for (StackCheck check : checks()) {
            rules.add(check.rule());
        }
        return rules;
    }

    /** The rules that reading a template reports. */
    private static List<Rule> ofTemplates() {
        return List.of(
                HeatStructure.RULE,
                HeatVersion.RULE,
                HeatRelease.RULE,
                HeatParameter.RULE,
                HeatFunction.RULE,
                HeatCondition.RULE,
                HeatUnknownParameter.RULE,
                HeatUnknownResource.RULE,
                HeatUnknownAttribute.RULE,
                HeatUnknownType.RULE,
                HeatUnknownProperty.RULE,
                HeatMissingProperty.RULE,
                HeatPropertyType.RULE,
                HeatPropertyValue.RULE,
                HeatPropertyCombination.RULE,
                HeatSwitchedOff.RULE,
                HeatCycle.RULE,
                HeatFile.RULE,
                HeatEnvironmentForm.RULE,
                HeatDormant.RULE,
                HeatFailingOutput.RULE,
                HeatIgnored.RULE,
                HeatDeprecated.RULE,
                HeatNullList.RULE,
                HeatOutsideSubnet.RULE,
                HeatOverlappingSubnets.RULE,
                HeatReversedRange.RULE,
                HeatUnusedSecurityGroup.RULE,
                HeatUnusedParameter.RULE,
                HeatUnusedCondition.RULE,
                HeatSize.RULE,
                HeatUnchecked.RULE);
    }
}
