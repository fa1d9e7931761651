package dev.stackc.check.suite;

import dev.stackc.check.schema.rule.OutputSchema;
import dev.stackc.check.schema.rule.VarsSchema;
import dev.stackc.document.rule.JsonDuplicateKey;
import dev.stackc.document.rule.YamlDuplicateKey;
import dev.stackc.source.Rule;
import dev.stackc.value.rule.ValueFailedAddress;
import dev.stackc.value.rule.ValueFusedLines;
import dev.stackc.value.rule.ValueHtmlEscaped;
import dev.stackc.value.rule.ValueNotReproducible;
import dev.stackc.value.rule.ValuePrintedClass;
import dev.stackc.value.rule.ValueRetypedScalar;
import dev.stackc.value.rule.ValueStringAsList;
import dev.stackc.value.rule.ValueStringCondition;
import dev.stackc.value.rule.ValueUnknownBoolean;
import java.util.List;

/** The rules of values, documents and schemas. */
public final class ValueRules {
    private ValueRules() {}

    public static List<Rule> all() {
        return List.of(
                ValueRetypedScalar.RULE,
                ValueFailedAddress.RULE,
                ValueUnknownBoolean.RULE,
                ValueStringCondition.RULE,
                ValueHtmlEscaped.RULE,
                ValuePrintedClass.RULE,
                ValueNotReproducible.RULE,
                ValueFusedLines.RULE,
                ValueStringAsList.RULE,
                YamlDuplicateKey.RULE,
                JsonDuplicateKey.RULE,
                VarsSchema.RULE,
                OutputSchema.RULE);
    }
}
