package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationNestedTemplate {
    public static final Rule RULE = Rule.warning(
            "cloudformation/nested-template",
            "A relative `TemplateURL` that names no output of the target and no readable file.");

    private CloudFormationNestedTemplate() {}
}
