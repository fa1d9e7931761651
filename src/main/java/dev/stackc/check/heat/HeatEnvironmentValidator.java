package dev.stackc.check.heat;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Validator;
import dev.stackc.source.SourceFile;

/** Checks a Heat environment file. */
public final class HeatEnvironmentValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        context.mapping(file, HeatRule.STRUCTURE, "a Heat environment");
    }
}
