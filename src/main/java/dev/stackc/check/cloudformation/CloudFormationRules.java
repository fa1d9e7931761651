package dev.stackc.check.cloudformation;

import dev.stackc.check.StackCheck;
import dev.stackc.check.StackNotExpanded;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationDynamicReference;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationForeignFunction;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationFunction;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationSubNeeded;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationUnknownAttribute;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationUnknownCondition;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationUnknownFunction;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationUnknownMapping;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationUnknownReference;
import dev.stackc.check.cloudformation.rule.property.CloudFormationMissingProperty;
import dev.stackc.check.cloudformation.rule.property.CloudFormationNullValue;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyConflict;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyType;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyValue;
import dev.stackc.check.cloudformation.rule.property.CloudFormationReadOnlyProperty;
import dev.stackc.check.cloudformation.rule.property.CloudFormationResolvedValue;
import dev.stackc.check.cloudformation.rule.property.CloudFormationUnknownOffering;
import dev.stackc.check.cloudformation.rule.property.CloudFormationUnknownProperty;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationConditionalDependency;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationConditionalReference;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationCycle;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationDuplicateIdentifier;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationIgnoredAttribute;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationNestedParameter;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationNestedTemplate;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationResourceAttribute;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationServerless;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationUnknownType;
import dev.stackc.check.cloudformation.rule.section.CloudFormationAssertion;
import dev.stackc.check.cloudformation.rule.section.CloudFormationCondition;
import dev.stackc.check.cloudformation.rule.section.CloudFormationDuplicateKey;
import dev.stackc.check.cloudformation.rule.section.CloudFormationLimit;
import dev.stackc.check.cloudformation.rule.section.CloudFormationMapping;
import dev.stackc.check.cloudformation.rule.section.CloudFormationMetadata;
import dev.stackc.check.cloudformation.rule.section.CloudFormationOctalNumber;
import dev.stackc.check.cloudformation.rule.section.CloudFormationOutput;
import dev.stackc.check.cloudformation.rule.section.CloudFormationParameter;
import dev.stackc.check.cloudformation.rule.section.CloudFormationParameterDefault;
import dev.stackc.check.cloudformation.rule.section.CloudFormationSkipped;
import dev.stackc.check.cloudformation.rule.section.CloudFormationStructure;
import dev.stackc.check.cloudformation.rule.section.CloudFormationUnusedCondition;
import dev.stackc.check.cloudformation.rule.section.CloudFormationUnusedParameter;
import dev.stackc.check.cloudformation.rule.section.CloudFormationYamlAlias;
import dev.stackc.check.cloudformation.rule.service.CloudFormationDeprecatedRuntime;
import dev.stackc.check.cloudformation.rule.service.CloudFormationHostBits;
import dev.stackc.check.cloudformation.rule.service.CloudFormationMismatch;
import dev.stackc.check.cloudformation.rule.service.CloudFormationMissingDependency;
import dev.stackc.check.cloudformation.rule.service.CloudFormationOutsideNetwork;
import dev.stackc.check.cloudformation.rule.service.CloudFormationOverlappingSubnets;
import dev.stackc.check.cloudformation.rule.service.CloudFormationPipeline;
import dev.stackc.check.cloudformation.rule.service.CloudFormationPlainPassword;
import dev.stackc.check.cloudformation.rule.service.CloudFormationPolicy;
import dev.stackc.check.cloudformation.rule.service.CloudFormationRetiredRuntime;
import dev.stackc.check.cloudformation.rule.service.CloudFormationReversedPorts;
import dev.stackc.check.cloudformation.rule.service.CloudFormationStateMachine;
import dev.stackc.check.cloudformation.rule.service.CloudFormationUnknownAction;
import dev.stackc.check.cloudformation.rule.service.CloudFormationUnusedSecurityGroup;
import dev.stackc.source.Rule;
import java.util.ArrayList;
import java.util.List;

/** The rules of CloudFormation templates. */
public final class CloudFormationRules {
    private CloudFormationRules() {}

    /** The rules that ask the resolved stack. */
    public static List<StackCheck> checks() {
        return List.of(new StackNotExpanded());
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
                CloudFormationResourceAttribute.RULE,
                CloudFormationIgnoredAttribute.RULE,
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
                CloudFormationOutsideNetwork.RULE,
                CloudFormationOverlappingSubnets.RULE,
                CloudFormationReversedPorts.RULE,
                CloudFormationYamlAlias.RULE,
                CloudFormationOctalNumber.RULE,
                CloudFormationConditionalReference.RULE,
                CloudFormationServerless.RULE,
                CloudFormationResolvedValue.RULE,
                CloudFormationMismatch.RULE,
                CloudFormationHostBits.RULE,
                CloudFormationMissingDependency.RULE,
                CloudFormationRetiredRuntime.RULE,
                CloudFormationDeprecatedRuntime.RULE,
                CloudFormationPlainPassword.RULE,
                CloudFormationUnknownAction.RULE,
                CloudFormationStateMachine.RULE,
                CloudFormationPipeline.RULE,
                CloudFormationUnusedParameter.RULE,
                CloudFormationUnusedCondition.RULE,
                CloudFormationUnusedSecurityGroup.RULE,
                CloudFormationSkipped.RULE);
    }
}
