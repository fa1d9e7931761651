package dev.stackc.check.cloudformation.section;

import dev.stackc.check.cloudformation.index.CloudFormationFindings;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.ParameterTypes;
import dev.stackc.check.cloudformation.rule.section.CloudFormationMetadata;
import dev.stackc.check.cloudformation.rule.section.CloudFormationParameter;
import dev.stackc.check.cloudformation.rule.section.CloudFormationParameterDefault;
import dev.stackc.check.cloudformation.value.ValueCheck;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.SchemaPatterns;
import dev.stackc.schema.Subject;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.ShortTags;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import dev.stackc.value.Numeric;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The types, constraints and defaults of parameters, and the console's arrangement of them. */
public final class ParameterDeclarations {
    private ParameterDeclarations() {}

    public static void check(IndexedTemplate template) {
        Sections.declarations(Section.PARAMETERS, CloudFormationParameter.RULE, template);
        for (MapNode.Entry entry : template.declared(Section.PARAMETERS).values()) {
            if (entry.value() instanceof MapNode parameter && parameter.get("Type") instanceof ScalarNode type) {
                declaration(parameter, type, template);
            }
        }
        for (Node form : WrittenValues.at(template.root(), "Metadata/AWS::CloudFormation::Interface")) {
            ValueCheck.checkLiteral(
                    form,
                    template.catalog().grammar("interface"),
                    new Subject("AWS::CloudFormation::Interface", form),
                    CloudFormationMetadata.RULE,
                    template);
            labels(form, template.findings());
        }
    }

    /** The console converts nothing to a string. */
    private static void labels(Node form, CloudFormationFindings findings) {
        List<Node> labels = WrittenValues.at(form, "ParameterGroups/*/Label");
        for (MapNode.Entry entry : WrittenValues.entries(form.get("ParameterLabels"))) {
            labels.add(entry.value());
        }
        for (Node label : labels) {
            if (label.get("default") instanceof ScalarNode text && text.toValue() instanceof Numeric) {
                findings.report(
                        CloudFormationMetadata.RULE, text, "a label must be a string, but this is " + text.describe());
            }
        }
    }

    private static void declaration(MapNode parameter, ScalarNode type, IndexedTemplate template) {
        CloudFormationFindings findings = template.findings();
        if (!ParameterTypes.isType(type.text())) {
            if (!type.isNull()) {
                findings.report(
                        CloudFormationParameter.RULE,
                        type,
                        Wording.quote(type.text()) + " is not a parameter type",
                        Spelling.hint(type.text(), ParameterTypes.TYPES));
            }
            return;
        }
        List<String> foreign = type.text().equals("Number")
                ? List.of("AllowedPattern", "MinLength", "MaxLength")
                : type.text().equals("List<Number>") ? List.of() : List.of("MinValue", "MaxValue");
        for (MapNode.Entry constraint : parameter.entries()) {
            if (foreign.contains(constraint.name())) {
                findings.report(
                        CloudFormationParameter.RULE,
                        constraint.key(),
                        constraint.name() + " does not apply to a parameter of type " + type.text());
            }
        }
        if (parameter.get("Default") instanceof ScalarNode value) {
            String refusal = refusal(value, parameter, template.patterns());
            if (refusal != null) {
                findings.report(
                        CloudFormationParameterDefault.RULE,
                        value,
                        "the default " + Wording.quote(value.text()) + " " + refusal);
            }
        }
    }

    /** Why a parameter does not take a value, such as "is not a number"; null where it does. */
    public static @Nullable String refusal(ScalarNode value, Node parameter, SchemaPatterns patterns) {
        String type = WrittenValues.text(parameter.get("Type"));
        if (type == null || WrittenValues.text(value) == null) {
            return null;
        }
        if (type.equals("Number") && !value.text().isEmpty() && WrittenValues.number(value) == null) {
            return "is not a number";
        }
        String unmet = unmet(value, parameter, patterns);
        return unmet != null && ParameterTypes.isList(type) ? unmetByItem(value, parameter, patterns) : unmet;
    }

    private static @Nullable String unmetByItem(ScalarNode list, Node parameter, SchemaPatterns patterns) {
        for (String item : list.text().split(",", -1)) {
            String unmet = unmet(ShortTags.string(item.strip(), list.span()), parameter, patterns);
            if (unmet != null) {
                return "has an item that " + unmet;
            }
        }
        return null;
    }

    private static @Nullable String unmet(ScalarNode value, Node parameter, SchemaPatterns patterns) {
        if (parameter.get("AllowedValues") instanceof ListNode allowed && !isAmong(value, allowed.items())) {
            return "is not among the AllowedValues";
        }
        String pattern = WrittenValues.text(parameter.get("AllowedPattern"));
        if (pattern != null && patterns.isAbsent("^(?:" + pattern + ")", value.text())) {
            return "does not match the AllowedPattern";
        }
        BigDecimal length =
                BigDecimal.valueOf(value.text().codePointCount(0, value.text().length()));
        if (isLess(length, WrittenValues.number(parameter.get("MinLength")))) {
            return "is shorter than MinLength";
        }
        if (isLess(WrittenValues.number(parameter.get("MaxLength")), length)) {
            return "is longer than MaxLength";
        }
        if (isLess(WrittenValues.number(value), WrittenValues.number(parameter.get("MinValue")))) {
            return "is less than MinValue";
        }
        return isLess(WrittenValues.number(parameter.get("MaxValue")), WrittenValues.number(value))
                ? "is more than MaxValue"
                : null;
    }

    private static boolean isAmong(ScalarNode value, List<Node> allowed) {
        for (Node each : allowed) {
            if (WrittenValues.text(each) == null || WrittenValues.same(value, each)) {
                return true;
            }
        }
        return allowed.isEmpty();
    }

    private static boolean isLess(@Nullable BigDecimal one, @Nullable BigDecimal other) {
        return one != null && other != null && one.compareTo(other) < 0;
    }
}
