package dev.stackc.check.cloudformation;

import dev.stackc.check.StackCheck;
import dev.stackc.check.cloudformation.rule.CloudFormationAssertion;
import dev.stackc.check.cloudformation.rule.CloudFormationCondition;
import dev.stackc.check.cloudformation.rule.CloudFormationConditionalDependency;
import dev.stackc.check.cloudformation.rule.CloudFormationCycle;
import dev.stackc.check.cloudformation.rule.CloudFormationDuplicateIdentifier;
import dev.stackc.check.cloudformation.rule.CloudFormationDuplicateKey;
import dev.stackc.check.cloudformation.rule.CloudFormationDynamicReference;
import dev.stackc.check.cloudformation.rule.CloudFormationForeignFunction;
import dev.stackc.check.cloudformation.rule.CloudFormationFunction;
import dev.stackc.check.cloudformation.rule.CloudFormationLimit;
import dev.stackc.check.cloudformation.rule.CloudFormationMapping;
import dev.stackc.check.cloudformation.rule.CloudFormationMetadata;
import dev.stackc.check.cloudformation.rule.CloudFormationMissingProperty;
import dev.stackc.check.cloudformation.rule.CloudFormationNestedParameter;
import dev.stackc.check.cloudformation.rule.CloudFormationNestedTemplate;
import dev.stackc.check.cloudformation.rule.CloudFormationNullValue;
import dev.stackc.check.cloudformation.rule.CloudFormationOutput;
import dev.stackc.check.cloudformation.rule.CloudFormationOutsideNetwork;
import dev.stackc.check.cloudformation.rule.CloudFormationOverlappingSubnets;
import dev.stackc.check.cloudformation.rule.CloudFormationParameter;
import dev.stackc.check.cloudformation.rule.CloudFormationParameterDefault;
import dev.stackc.check.cloudformation.rule.CloudFormationPolicy;
import dev.stackc.check.cloudformation.rule.CloudFormationPropertyConflict;
import dev.stackc.check.cloudformation.rule.CloudFormationPropertyType;
import dev.stackc.check.cloudformation.rule.CloudFormationPropertyValue;
import dev.stackc.check.cloudformation.rule.CloudFormationReadOnlyProperty;
import dev.stackc.check.cloudformation.rule.CloudFormationResource;
import dev.stackc.check.cloudformation.rule.CloudFormationReversedPorts;
import dev.stackc.check.cloudformation.rule.CloudFormationSkipped;
import dev.stackc.check.cloudformation.rule.CloudFormationStructure;
import dev.stackc.check.cloudformation.rule.CloudFormationSubNeeded;
import dev.stackc.check.cloudformation.rule.CloudFormationUnknownAttribute;
import dev.stackc.check.cloudformation.rule.CloudFormationUnknownCondition;
import dev.stackc.check.cloudformation.rule.CloudFormationUnknownFunction;
import dev.stackc.check.cloudformation.rule.CloudFormationUnknownMapping;
import dev.stackc.check.cloudformation.rule.CloudFormationUnknownOffering;
import dev.stackc.check.cloudformation.rule.CloudFormationUnknownProperty;
import dev.stackc.check.cloudformation.rule.CloudFormationUnknownReference;
import dev.stackc.check.cloudformation.rule.CloudFormationUnknownType;
import dev.stackc.check.cloudformation.rule.CloudFormationUnusedCondition;
import dev.stackc.check.cloudformation.rule.CloudFormationUnusedParameter;
import dev.stackc.check.cloudformation.rule.CloudFormationUnusedSecurityGroup;
import dev.stackc.check.cloudformation.rule.CloudFormationUserDataEncoding;
import dev.stackc.source.Rule;
import java.util.ArrayList;
import java.util.List;

/** The rules of CloudFormation templates. */
public final class CloudFormationRules {
    private CloudFormationRules() {}

    /** The rules that ask the resolved stack. */
    public static List<StackCheck> checks() {
        return List.of();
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
                CloudFormationStructure.RULE,
                CloudFormationDuplicateKey.RULE,
                CloudFormationLimit.RULE,
                CloudFormationParameter.RULE,
                CloudFormationParameterDefault.RULE,
                CloudFormationMapping.RULE,
                CloudFormationCondition.RULE,
                CloudFormationAssertion.RULE,
                CloudFormationOutput.RULE,
                CloudFormationMetadata.RULE,
                CloudFormationResource.RULE,
                CloudFormationFunction.RULE,
                CloudFormationUnknownFunction.RULE,
                CloudFormationDynamicReference.RULE,
                CloudFormationUnknownReference.RULE,
                CloudFormationUnknownAttribute.RULE,
                CloudFormationUnknownCondition.RULE,
                CloudFormationUnknownMapping.RULE,
                CloudFormationUnknownType.RULE,
                CloudFormationUnknownProperty.RULE,
                CloudFormationUnknownOffering.RULE,
                CloudFormationMissingProperty.RULE,
                CloudFormationPropertyType.RULE,
                CloudFormationPropertyValue.RULE,
                CloudFormationPropertyConflict.RULE,
                CloudFormationPolicy.RULE,
                CloudFormationDuplicateIdentifier.RULE,
                CloudFormationCycle.RULE,
                CloudFormationConditionalDependency.RULE,
                CloudFormationNestedParameter.RULE,
                CloudFormationNestedTemplate.RULE,
                CloudFormationForeignFunction.RULE,
                CloudFormationSubNeeded.RULE,
                CloudFormationReadOnlyProperty.RULE,
                CloudFormationNullValue.RULE,
                CloudFormationUserDataEncoding.RULE,
                CloudFormationOutsideNetwork.RULE,
                CloudFormationOverlappingSubnets.RULE,
                CloudFormationReversedPorts.RULE,
                CloudFormationUnusedParameter.RULE,
                CloudFormationUnusedCondition.RULE,
                CloudFormationUnusedSecurityGroup.RULE,
                CloudFormationSkipped.RULE);
    }
}
