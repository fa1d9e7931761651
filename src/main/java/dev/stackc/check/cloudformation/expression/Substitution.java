package dev.stackc.check.cloudformation.expression;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.value.FunctionResults;
import dev.stackc.check.cloudformation.value.ValueCheck;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.ShortTags;
import dev.stackc.stack.cloudformation.template.SubVariable;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.List;

/** {@code Fn::Sub}: its arguments and the variables in its text. */
final class Substitution {

    private Substitution() {}

    static void check(Intrinsic call, Functions functions) {
        Node text = call.argument();
        Node locals = null;
        if (text instanceof ListNode) {
            List<Node> parts = functions.arguments(call, 2, 2, "a string and a mapping");
            if (parts.isEmpty() || !locals(parts.get(1), functions)) {
                return;
            }
            text = parts.get(0);
            locals = parts.get(1);
        }
        if (!(text instanceof ScalarNode scalar) || text.isNull()) {
            functions.expect(text, "the text of Fn::Sub", "string", List.of());
            return;
        }
        List<SubVariable> variables = SubVariable.in(scalar.text());
        SourceFile content = variables.isEmpty() ? null : scalar.asFile("Fn::Sub");
        for (SubVariable variable : variables) {
            boolean local = locals != null && (locals.get(variable.name()) != null || WrittenValues.isOpen(locals));
            if (content != null && !variable.isEscape() && !local) {
                variable(variable.name(), content.span(variable.start() + 2, variable.end() - 1), functions);
            }
        }
    }

    private static boolean locals(Node locals, Functions functions) {
        if (!(locals instanceof MapNode)) {
            functions.fault(
                    locals, "the variables of Fn::Sub must be a mapping, but this is " + ValueCheck.described(locals));
            return false;
        }
        for (MapNode.Entry local : locals.entries()) {
            if (!Intrinsic.generatesEntries(local.name())) {
                functions.expect(local.value(), "the variable " + Wording.quote(local.name()), "string");
            }
        }
        return true;
    }

    private static void variable(String name, Span span, Functions functions) {
        IndexedTemplate template = functions.template();
        ScalarNode whole = ShortTags.string(name, span);
        List<String> types;
        if (name.indexOf('.') < 0) {
            functions.names().reference(whole);
            types = FunctionResults.ofReference(name, template);
        } else {
            List<Node> parts = ShortTags.resourceAndAttribute(name, span).items();
            ScalarNode attribute = (ScalarNode) parts.get(1);
            functions.names().attribute((ScalarNode) parts.get(0), attribute);
            DeclaredResource resource = template.resource(parts.get(0).string());
            types = FunctionResults.ofAttribute(
                    resource == null ? null : FunctionResults.attribute(resource, attribute.text(), template));
        }
        if (!types.contains("string")) {
            functions.fault(whole, "Fn::Sub takes only strings, but " + Wording.quote(name) + " is a list");
        }
    }
}
