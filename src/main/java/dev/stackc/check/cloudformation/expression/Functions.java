package dev.stackc.check.cloudformation.expression;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Transforms;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationForeignFunction;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationFunction;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationUnknownFunction;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationUnknownReference;
import dev.stackc.check.cloudformation.rule.property.CloudFormationNullValue;
import dev.stackc.check.cloudformation.section.Sections;
import dev.stackc.check.cloudformation.value.ValueCheck;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.schema.Subject;
import dev.stackc.source.Rule;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments of the functions that give values, wherever they stand in one declaration. */
final class Functions {
    private static final List<String> NONE = List.of();
    private static final List<String> MAP_KEYS = List.of("Ref", "Fn::FindInMap");
    private static final List<String> IMPORT_NAMES =
            List.of("Ref", "Fn::Base64", "Fn::FindInMap", "Fn::If", "Fn::Join", "Fn::Select", "Fn::Sub");

    private final IndexedTemplate template;
    private final Names names;
    private final boolean inRule;

    /** Whether the value in hand is part of an OpenAPI document. */
    private boolean inApiBody;

    Functions(IndexedTemplate template, Names names, boolean inRule) {
        this.template = template;
        this.names = names;
        this.inRule = inRule;
    }

    IndexedTemplate template() {
        return template;
    }

    Names names() {
        return names;
    }

    /** Checks every call in a value of any form. */
    void value(@Nullable Node node) {
        Intrinsic call = Intrinsic.of(node);
        if (call != null) {
            call(call);
        } else if (node instanceof ScalarNode scalar) {
            PlainText.check(scalar, template);
        } else if (node != null) {
            for (Node item : node.items()) {
                value(item);
            }
            for (MapNode.Entry entry : node.entries()) {
                entry(entry);
            }
        }
    }

    private void entry(MapNode.Entry entry) {
        if (Intrinsic.generatesEntries(entry.name())) {
            generator(entry);
        } else if (entry.value().isNull()) {
            template.findings()
                    .report(CloudFormationNullValue.RULE, entry.key(), Wording.quote(entry.name()) + " has no value");
        } else if (!(entry.value() instanceof ScalarNode) || !PlainText.isTemplateItself(entry.name())) {
            boolean outer = inApiBody;
            inApiBody |= entry.name().equals("Body");
            value(entry.value());
            inApiBody = outer;
        }
    }

    /** A {@code Fn::Transform}, or a {@code Fn::ForEach} over an unknown list: its form is checked, and what it makes is skipped. */
    void generator(MapNode.Entry entry) {
        Node argument = entry.value();
        int before = template.findings().errors();
        if (entry.name().equals("Fn::Transform")) {
            for (Node macro : WrittenValues.oneOrMany(argument)) {
                if (macro.get("Name") == null) {
                    fault(macro, "Fn::Transform takes a mapping with a \"Name\"");
                }
                value(macro.get("Parameters"));
            }
        } else {
            if (argument.items().size() != 3 || !(argument.items().get(2) instanceof MapNode)) {
                fault(argument, "Fn::ForEach takes a list of an identifier, a collection and a mapping");
            } else {
                expect(argument.items().get(1), "the collection of Fn::ForEach", "array");
            }
        }
        if (inApiBody) {
            template.transforms().passOver();
        } else if (template.findings().errors() == before) {
            template.transforms().skip(entry.key(), "what " + entry.name() + " makes");
        }
    }

    private void call(Intrinsic call) {
        Node argument = call.argument();
        switch (call.name()) {
            case "Ref" -> {
                if (expect(argument, "the target of Ref", "string", extended(NONE))
                        && argument instanceof ScalarNode name) {
                    names.reference(name);
                }
            }
            case "Fn::GetAtt" -> getAtt(call);
            case "Fn::Sub" -> Substitution.check(call, this);
            case "Fn::If" -> choice(call);
            case "Fn::FindInMap" -> findInMap(call);
            case "Fn::Join" -> new ListFunctions(this).join(call);
            case "Fn::Select" -> new ListFunctions(this).select(call);
            case "Fn::Cidr" -> new ListFunctions(this).cidr(call);
            case "Fn::Split" -> {
                List<Node> parts = arguments(call, 2, 2, "a delimiter and a string");
                if (!parts.isEmpty()) {
                    expect(parts.get(0), "the delimiter of Fn::Split", "string", NONE);
                    expect(parts.get(1), "the text of Fn::Split", "string");
                }
            }
            case "Fn::Base64" -> expect(argument, "the argument of Fn::Base64", "string");
            case "Fn::ImportValue" -> expect(argument, "the argument of Fn::ImportValue", "string", IMPORT_NAMES);
            case "Fn::GetStackOutput" -> stackOutput(call);
            case "Fn::GetAZs" -> new ListFunctions(this).zones(argument);
            case "Fn::Length", "Fn::ToJsonString" -> {
                MapNode.Entry entry = new MapNode.Entry(call.key(), argument);
                Sections.needsTransform(entry, Transforms.LANGUAGE_EXTENSIONS, CloudFormationFunction.RULE, template);
                boolean mapping = call.is("Fn::ToJsonString") && argument instanceof MapNode;
                if (mapping) {
                    value(argument);
                } else {
                    expect(argument, "the argument of " + call.name(), "array");
                }
            }
            default -> other(call);
        }
    }

    private void other(Intrinsic call) {
        if (Intrinsic.generatesEntries(call.name())) {
            generator(new MapNode.Entry(call.key(), call.argument()));
        } else if (inRule && Intrinsic.OF_RULE_VALUES.contains(call.name())) {
            ruleValue(call);
        } else if (call.isKnown()) {
            String home = Intrinsic.OF_CONDITIONS.contains(call.name()) ? "a condition or a rule" : "a rule";
            template.findings()
                    .report(CloudFormationForeignFunction.RULE, call.key(), call.name() + " belongs in " + home);
            value(call.argument());
        } else if (!template.transforms().excusesKey(call.key(), Intrinsic.OF_VALUES)) {
            // Where any key is allowed, a tool that runs before CloudFormation may know the function.
            String hint = Spelling.hint(call.name(), Intrinsic.OF_VALUES);
            Rule rule = hint == null ? CloudFormationForeignFunction.RULE : CloudFormationUnknownFunction.RULE;
            template.findings().report(rule, call.key(), Wording.quote(call.name()) + " is not a function", hint);
        }
    }

    private void ruleValue(Intrinsic call) {
        if (call.is("Fn::RefAll")) {
            expect(call.argument(), "the argument of Fn::RefAll", "string", NONE);
            return;
        }
        List<Node> parts = arguments(call, 2, 2, "a name and an attribute");
        if (!parts.isEmpty() && call.is("Fn::ValueOf") && parts.get(0) instanceof ScalarNode name) {
            names.declared(Section.PARAMETERS, CloudFormationUnknownReference.RULE, name);
        }
    }

    private void getAtt(Intrinsic call) {
        if (Intrinsic.of(call.argument()) != null && template.transforms().has(Transforms.LANGUAGE_EXTENSIONS)) {
            value(call.argument());
            return;
        }
        List<Node> parts = arguments(call, 2, 2, "a resource and an attribute");
        if (!parts.isEmpty()
                && expect(parts.get(0), "the resource of Fn::GetAtt", "string", extended(NONE))
                && expect(parts.get(1), "the attribute of Fn::GetAtt", "string", extended(List.of("Ref")))
                && parts.get(0) instanceof ScalarNode resource) {
            names.attribute(resource, parts.get(1) instanceof ScalarNode attribute ? attribute : null);
        }
    }

    private void stackOutput(Intrinsic call) {
        Node argument = call.argument();
        Subject subject = new Subject("the argument of Fn::GetStackOutput", argument);
        ValueCheck.checkLiteral(
                argument, template.catalog().grammar("stackOutput"), subject, CloudFormationFunction.RULE, template);
        for (MapNode.Entry entry : argument.entries()) {
            expect(entry.value(), Wording.quote(entry.name()), "string");
        }
    }

    private void choice(Intrinsic call) {
        List<Node> parts = arguments(call, 3, 3, "a condition and two values");
        if (!parts.isEmpty()) {
            if (expect(parts.get(0), "the condition of Fn::If", "string", NONE)) {
                names.condition(parts.get(0));
            }
            for (int branch = 1; branch < 3; branch++) {
                names.enter(parts.get(0), branch == 1);
                value(parts.get(branch));
                names.leave();
            }
        }
    }

    private void findInMap(Intrinsic call) {
        List<Node> parts = arguments(call, 3, 4, "a mapping's name and two keys");
        boolean sound = !parts.isEmpty();
        for (Node key : parts.subList(0, Math.min(3, parts.size()))) {
            sound &= expect(key, "a key of Fn::FindInMap", "string", extended(MAP_KEYS));
        }
        if (parts.size() == 4) {
            value(parts.get(3));
            if (parts.get(3).get("DefaultValue") == null) {
                fault(parts.get(3), "the fourth item of Fn::FindInMap must be a mapping with a \"DefaultValue\"");
            }
        } else if (sound) {
            MapLookup.check(parts, names, template);
        }
    }

    /** The given functions, or all where the language extensions are on. */
    private List<String> extended(List<String> plain) {
        return template.transforms().has(Transforms.LANGUAGE_EXTENSIONS) ? Intrinsic.OF_VALUES : plain;
    }

    /** The items of a call's list, or none after reporting that they are not what it takes. */
    List<Node> arguments(Intrinsic call, int least, int most, String takes) {
        Node argument = call.argument();
        int count = argument.items().size();
        if (count >= least && count <= most) {
            return argument.items();
        }
        String given = argument instanceof ListNode
                ? "has " + count + (count == 1 ? " item" : " items")
                : "is " + ValueCheck.described(argument);
        fault(argument, call.name() + " takes a list of " + takes + ", but this " + given);
        return List.of();
    }

    boolean expect(Node node, String what, String type) {
        return expect(node, what, type, Intrinsic.OF_VALUES);
    }

    /** Checks an argument, and tells whether it is of the schema type and calls none but the allowed functions. */
    boolean expect(Node node, String what, String type, List<String> allowed) {
        Intrinsic call = Intrinsic.of(node);
        if (call != null
                && Intrinsic.OF_VALUES.contains(call.name())
                && !call.is("Fn::Transform")
                && !allowed.contains(call.name())) {
            fault(node, what + " cannot come from " + (allowed.isEmpty() ? "a function" : call.name()));
            return false;
        }
        boolean fits = fits(node, what, type);
        if (fits) {
            value(node);
        }
        return fits;
    }

    boolean fits(Node node, String what, String type) {
        int before = template.findings().errors();
        Schema schema = template.catalog().grammar(type);
        ValueCheck.check(node, schema, new Subject(what, node), CloudFormationFunction.RULE, template);
        return template.findings().errors() == before;
    }

    void fault(Node node, String message) {
        template.findings().report(CloudFormationFunction.RULE, node, message);
    }
}
