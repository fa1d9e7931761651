package dev.stackc.check.cloudformation.expression;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationDynamicReference;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationSubNeeded;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.SubVariable;

/** Strings that no function rewrites: their dynamic references, and variables that want a {@code Fn::Sub}. */
final class PlainText {
    private static final String OPENING = "{{resolve:";
    private static final String REFERENCE = "^(ssm(-secure)?:[^:]+(:\\d+)?"
            + "|ssm(-secure)?:arn:([^:]*:){4}[^:]+(:\\d+)?"
            + "|secretsmanager:(arn:([^:]*:){4}secret:)?[^:]+(:(SecretString)?(:[^:]*){0,3})?)$";

    private PlainText() {}

    /** Whether the property holds a document with variables of its own. */
    static boolean isTemplateItself(String key) {
        return key.equals("TemplateBody") || key.equals("DefinitionString");
    }

    static void check(ScalarNode scalar, IndexedTemplate template) {
        String text = scalar.text();
        if (text.contains(OPENING) && !Placeholder.isIn(text)) {
            dynamicReferences(scalar, template);
        }
        for (SubVariable variable : SubVariable.in(text)) {
            if (Names.isReference(variable.name(), template)
                    && !template.transforms().hasMacro()) {
                Span span = scalar.asFile("text").span(variable.start(), variable.end());
                template.findings()
                        .report(
                                CloudFormationSubNeeded.RULE,
                                ScalarNode.verbatim(span),
                                span.text() + " is replaced only inside Fn::Sub");
                return;
            }
        }
    }

    private static void dynamicReferences(ScalarNode scalar, IndexedTemplate template) {
        String text = scalar.text();
        int start = text.indexOf(OPENING);
        int end = text.indexOf("}}", start);
        while (start >= 0 && end >= 0) {
            String reference = text.substring(start + OPENING.length(), end);
            if (!reference.contains("${") && template.patterns().isAbsent(REFERENCE, reference)) {
                template.findings()
                        .report(
                                CloudFormationDynamicReference.RULE,
                                scalar,
                                Wording.quote(reference) + " is not a dynamic reference",
                                "write ssm:NAME[:VERSION], ssm-secure:NAME[:VERSION] or secretsmanager:ID[:SecretString:KEY]");
            }
            start = text.indexOf(OPENING, end);
            end = text.indexOf("}}", start);
        }
    }
}
