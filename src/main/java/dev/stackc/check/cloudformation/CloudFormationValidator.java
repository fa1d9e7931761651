package dev.stackc.check.cloudformation;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Validator;
import dev.stackc.source.SourceFile;

/** Checks a CloudFormation template. */
public final class CloudFormationValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        context.mapping(file, CloudFormationRule.STRUCTURE, "a CloudFormation template");
    }
}
