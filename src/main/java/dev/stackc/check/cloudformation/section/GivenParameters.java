package dev.stackc.check.cloudformation.section;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.section.CloudFormationParameter;
import dev.stackc.document.MapNode;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.CloudFormation;
import dev.stackc.stack.cloudformation.template.Section;
import java.util.List;
import java.util.Map;

/** Holds the values that a deployment gives against the parameters that the template declares. */
public final class GivenParameters {
    private GivenParameters() {}

    public static void check(List<MapNode.Entry> given, IndexedTemplate template) {
        Map<String, MapNode.Entry> declared = template.declared(Section.PARAMETERS);
        for (MapNode.Entry entry : template.isIncomplete(Section.PARAMETERS) ? List.<MapNode.Entry>of() : given) {
            MapNode.Entry parameter = declared.get(entry.name());
            String name = Wording.quote(entry.name());
            if (parameter == null) {
                template.findings()
                        .reportMissing(
                                CloudFormationParameter.RULE,
                                entry.key(),
                                name + " is not a parameter of "
                                        + template.file().name(),
                                declared.keySet());
                continue;
            }
            String unmet = entry.value() instanceof ScalarNode value
                    ? ParameterDeclarations.refusal(value, parameter.value(), template.patterns())
                    : null;
            if (unmet != null) {
                // No excerpt may show a hidden value.
                boolean hidden = new CloudFormation().hides(parameter.value());
                template.findings()
                        .report(
                                CloudFormationParameter.RULE,
                                hidden ? parameter.key() : entry.value(),
                                "the value of " + name + " " + unmet,
                                hidden
                                        ? null
                                        : "the parameter is declared at "
                                                + parameter.key().span().location());
            }
        }
    }
}
