package dev.stackc.check.cloudformation.value;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationUnknownFunction;
import dev.stackc.check.cloudformation.rule.property.CloudFormationMissingProperty;
import dev.stackc.check.cloudformation.rule.property.CloudFormationNullValue;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyConflict;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyType;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyValue;
import dev.stackc.check.cloudformation.rule.property.CloudFormationUnknownProperty;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.schema.SchemaWalker;
import dev.stackc.schema.Subject;
import dev.stackc.schema.Violation;
import dev.stackc.schema.Violation.Breach;
import dev.stackc.source.Rule;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import dev.stackc.value.Bool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds a part of a template against a schema, and reports what does not fit. */
public final class ValueCheck {
    private ValueCheck() {}

    /** Checks a part of the template that takes no functions, under one rule. */
    public static void checkLiteral(Node value, Schema schema, Subject subject, Rule rule, IndexedTemplate template) {
        report(walker(template, false).violations(value, schema, subject), rule, template);
    }

    /** Checks a value that may hold functions; without a rule, each violation has the rule of its kind. */
    public static void check(
            Node value, Schema schema, Subject subject, @Nullable Rule rule, IndexedTemplate template) {
        report(walker(template, true).violations(value, schema, subject), rule, template);
    }

    static SchemaWalker walker(IndexedTemplate template, boolean allowsFunctions) {
        return new SchemaWalker(new CloudFormationDialect(template, allowsFunctions), template.patterns());
    }

    private static void report(List<Violation> violations, @Nullable Rule rule, IndexedTemplate template) {
        for (Violation each : violations) {
            Rule reported = rule == null || each.breach() == Breach.SYNTAX ? ruleOf(each) : rule;
            if (each.breach() == Breach.MISSING_KEY) {
                template.findings().reportEach(reported, each.node().span(), each.message(), each.note());
            } else {
                template.findings().report(reported, each.node(), each.message(), each.note());
            }
        }
    }

    static Rule ruleOf(Violation violation) {
        return switch (violation.breach()) {
            case TYPE -> violation.value().isNull() ? CloudFormationNullValue.RULE : CloudFormationPropertyType.RULE;
            case VALUE, DEPRECATED -> CloudFormationPropertyValue.RULE;
            case UNKNOWN_KEY -> CloudFormationUnknownProperty.RULE;
            case MISSING_KEY -> CloudFormationMissingProperty.RULE;
            case CONFLICT -> CloudFormationPropertyConflict.RULE;
            case SYNTAX -> CloudFormationUnknownFunction.RULE;
        };
    }

    /** Any scalar is a string, and a string that reads as a number or a boolean is one. */
    public static boolean hasType(Node value, String type) {
        return value instanceof ScalarNode scalar
                && switch (type) {
                    case "null" -> scalar.isNull();
                    case "string" -> !scalar.isNull();
                    case "number" -> WrittenValues.number(scalar) != null;
                    case "integer" ->
                        WrittenValues.number(scalar) != null
                                && (scalar.string() == null || scalar.text().indexOf('.') < 0);
                    case "boolean" ->
                        scalar.toValue() instanceof Bool
                                || scalar.text().equalsIgnoreCase("true")
                                || scalar.text().equalsIgnoreCase("false");
                    default -> false;
                };
    }

    public static String described(Node value) {
        Intrinsic call = Intrinsic.of(value);
        if (call != null) {
            return "a call of " + call.name();
        }
        return value instanceof ScalarNode scalar && scalar.string() != null
                ? Wording.quote(scalar.text())
                : value.describe();
    }
}
