package dev.stackc.check.heat;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.Validator;
import dev.stackc.source.SourceFile;
import java.util.List;

/** Checks a HOT template, with the templates, files and user data that it holds. */
public final class HeatValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        List<SourceFile> outputs = context.outputs(Kind.HEAT);
        if (!outputs.contains(file)) {
            new TemplateFamily(context).check(List.of(file));
        } else if (file.equals(outputs.get(0))) {
            // A target's templates are checked together, so that a nested one gets the values that its parent passes.
            new TemplateFamily(context).check(outputs);
        }
    }
}
