package dev.stackc.check.cloudformation.expression;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationSubNeeded;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Span;
import dev.stackc.stack.cloudformation.template.SubVariable;

/** Strings that no function rewrites, with variables that want a {@code Fn::Sub}. */
final class PlainText {

    private PlainText() {}

    /** Whether the property holds a document with variables of its own. */
    static boolean isTemplateItself(String key) {
        return key.equals("TemplateBody") || key.equals("DefinitionString");
    }

    static void check(ScalarNode scalar, IndexedTemplate template) {
        String text = scalar.text();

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
}
