package dev.stackc.check.cloudformation.section;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Transforms;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationFunction;
import dev.stackc.check.cloudformation.rule.section.CloudFormationOctalNumber;
import dev.stackc.check.cloudformation.rule.section.CloudFormationYamlAlias;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.stack.cloudformation.sam.ServerlessTransform;
import dev.stackc.value.Int;
import java.util.IdentityHashMap;

/** What the text of a template says, and its expanded tree no longer shows: aliases, octal numbers and loops. */
public final class Notation {
    private static final int ACCOUNT_DIGITS = 12;

    private final IndexedTemplate template;
    private final IdentityHashMap<Node, Boolean> seen = new IdentityHashMap<>();

    private Notation(IndexedTemplate template) {
        this.template = template;
    }

    public static void check(Node parsed, IndexedTemplate template) {
        new Notation(template).walk(parsed, parsed);
    }

    private void walk(Node node, Node place) {
        if (seen.put(node, true) != null) {
            // SAM's command line writes aliases out before it sends a template.
            if (!template.transforms().has(ServerlessTransform.NAME)) {
                template.findings()
                        .report(
                                CloudFormationYamlAlias.RULE,
                                place,
                                "CloudFormation refuses YAML aliases",
                                "write the value out, or keep it in a variable or a macro of the template");
            }
            return;
        }
        if (node instanceof ScalarNode scalar) {
            octal(scalar);
        }
        for (Node item : node.items()) {
            walk(item, item);
        }
        for (MapNode.Entry entry : node.entries()) {
            if (entry.name().startsWith("Fn::ForEach::")) {
                Sections.needsTransform(entry, Transforms.LANGUAGE_EXTENSIONS, CloudFormationFunction.RULE, template);
            }
            octal(entry.key());
            walk(entry.value(), entry.key());
        }
    }

    private void octal(ScalarNode scalar) {
        String text = scalar.text();
        if (text.length() == ACCOUNT_DIGITS && text.charAt(0) == '0' && scalar.toValue() instanceof Int number) {
            template.findings()
                    .report(
                            CloudFormationOctalNumber.RULE,
                            scalar,
                            "YAML reads " + text + " as an octal number, which is " + number.str(),
                            "quote it");
        }
    }
}
