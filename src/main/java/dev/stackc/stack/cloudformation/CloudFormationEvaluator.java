package dev.stackc.stack.cloudformation;

import dev.stackc.document.JsonWriter;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.TextBuilder;
import dev.stackc.stack.Truth;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.SubVariable;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Works out a template's expressions as far as that is possible offline.
 *
 * @param user the resource that comes to depend on what the expressions name
 */
record CloudFormationEvaluator(
        CloudFormationStack stack, @Nullable CloudFormationResource user) {

    /** {@code AWS::NoValue} is null. */
    Term value(Node node) {
        Term value = valueOrNone(node);
        return value == null ? Term.of(None.NONE, node.span()) : value;
    }

    /** Null for {@code AWS::NoValue}, which leaves its key or item out. */
    private @Nullable Term valueOrNone(Node node) {
        stack.shared.expansion().spend(1);
        Intrinsic call = Intrinsic.of(node);
        if (call != null) {
            return call.isNoValue() ? null : call.branches().isEmpty() ? call(call) : choose(call);
        }
        if (node instanceof ListNode) {
            List<Term> items = new ArrayList<>();
            for (Node item : node.items()) {
                Term value = valueOrNone(item);
                if (value != null) {
                    items.add(value);
                }
            }
            return new Term.Items(node.span(), items);
        }
        if (!(node instanceof MapNode)) {
            return CloudFormationText.finished((Term.Scalar) Term.data(node));
        }
        Map<String, Term.Field> fields = new LinkedHashMap<>();
        for (MapNode.Entry entry : node.entries()) {
            Term value = valueOrNone(entry.value());
            if (value != null) {
                fields.put(entry.name(), new Term.Field(entry.key().span(), value));
            }
        }
        return new Term.Fields(node.span(), fields);
    }

    private @Nullable Term choose(Intrinsic call) {
        Node name = call.argument().items().get(0);
        Term condition = stack.condition(name.toValue().str(), name.span());
        return switch (condition.truthy()) {
            case TRUE -> valueOrNone(call.branches().get(0));
            case FALSE -> valueOrNone(call.branches().get(1));
            case UNKNOWN ->
                new Term.Unknown(
                        call.node().span(),
                        Shape.ANY,
                        Term.CHOICE,
                        List.of(
                                condition,
                                value(call.branches().get(0)),
                                value(call.branches().get(1))));
        };
    }

    private Term call(Intrinsic call) {
        Span span = call.node().span();
        Term found = call.is("Fn::Sub") ? substitute(call) : null;
        if (found != null) {
            return hasRoomFor(found, span) ? found : new Term.Unknown(span, Shape.STRING, call.name(), List.of());
        }
        Term argument = value(call.argument());
        List<Term> items = argument.items();
        String first = items.isEmpty()
                ? argument.text()
                : CloudFormationText.asString(items.get(0)).text();
        found = switch (call.name()) {
            case "Ref" -> first == null ? null : reference(first, span);
            case "Fn::GetAtt" -> first == null || items.size() != 2 ? null : attribute(first, items.get(1), span);
            case "Fn::FindInMap" -> first == null || items.size() < 3 ? null : lookUp(first, items);
            case "Fn::Join" -> items.size() == 2 ? CloudFormationText.join(items.get(0), items.get(1), span) : null;
            case "Fn::Split" ->
                first != null && items.size() == 2 ? CloudFormationText.split(first, items.get(1), span) : null;
            case "Fn::Select" -> first != null && items.size() == 2 ? select(first, items.get(1)) : null;
            case "Fn::Length" -> argument instanceof Term.Items ? Term.of(Int.of(items.size()), span) : null;
            case "Fn::Cidr" -> items.size() == 3 ? CidrFunction.blocks(items, span) : null;
            case "Fn::ToJsonString" ->
                argument.isSensitive() || argument.whole() == null
                        ? null
                        : Term.of(JsonWriter.compact(Objects.requireNonNull(argument.whole())), span);
            default -> null;
        };
        if (found != null && hasRoomFor(found, span)) {
            return found.at(span);
        }
        Shape shape = call.is("Fn::Base64") || call.is("Fn::ImportValue") || call.is("Fn::GetStackOutput")
                ? Shape.STRING
                : call.is("Fn::GetAZs") ? Shape.LIST : Shape.ANY;
        return new Term.Unknown(span, shape, call.name(), List.of(argument));
    }

    private boolean hasRoomFor(Term value, Span span) {
        return stack.shared.expansion().allows(value, user == null ? "" : user.address(), span);
    }

    private @Nullable Term reference(String name, Span span) {
        Term parameter = stack.parameters().get(name);
        if (parameter != null || name.startsWith("AWS::")) {
            return parameter != null ? parameter : CloudFormationParameters.pseudo(name, stack, span);
        }
        CloudFormationResource target = use(name, span);
        return target == null ? null : new Term.Reference(span, target);
    }

    private @Nullable Term attribute(String resource, Term attribute, Span span) {
        CloudFormationResource target = use(resource, span);
        String name = attribute.text();
        CloudFormationStack nested =
                target != null && name != null && name.startsWith("Outputs.") ? target.nested() : null;
        ResolvedStack.Output output =
                nested == null || name == null ? null : nested.output(name.substring("Outputs.".length()));
        if (output != null) {
            return CloudFormationText.asString(output.value());
        }
        return target == null ? null : Term.attribute(target, List.of(attribute), span);
    }

    private @Nullable CloudFormationResource use(String name, Span span) {
        CloudFormationResource target = stack.resource(name);
        if (target != null && user != null) {
            user.dependOn(target, new Resource.Dependency(span, true, true));
        }
        return target;
    }

    /** Where a key is unknown, the result is a lookup in what the known keys lead to, so that a change there shows. */
    private @Nullable Term lookUp(String mapping, List<Term> arguments) {
        Node found = stack.declaration("Mappings", mapping);
        for (int level = 1; found != null && level < 3; level++) {
            Term key = CloudFormationText.asString(arguments.get(level));
            if (key.text() == null || WrittenValues.isOpen(found)) {
                List<Term> rest =
                        new ArrayList<>(List.of(level == 1 ? column(found, arguments.get(2)) : Term.data(found)));
                rest.addAll(arguments.subList(level, arguments.size()));
                return new Term.Unknown(key.span(), Shape.ANY, "Fn::FindInMap", rest);
            }
            found = found.entries().stream()
                    .filter(entry -> entry.name().equals(key.text()))
                    .map(MapNode.Entry::value)
                    .findFirst()
                    .orElse(null);
        }
        return found != null
                ? Term.data(found)
                : arguments.size() > 3 ? arguments.get(3).get("DefaultValue") : null;
    }

    /** Of each row, only the value that a known second key names. */
    private static Term column(Node mapping, Term key) {
        Term rows = Term.data(mapping);
        String name = key.text();
        Map<String, Term.Field> column = new LinkedHashMap<>();
        rows.fields()
                .forEach((row, field) -> column.put(
                        row, name == null ? field : field.value().fields().getOrDefault(name, field)));
        return new Term.Fields(rows.span(), column);
    }

    private static @Nullable Term select(String index, Term list) {
        int at = index.matches("\\d{1,9}") ? Integer.parseInt(index) : Integer.MAX_VALUE;
        // An item under an undecided condition may be left out, and shift the rest.
        boolean shifts = list.items().stream()
                .anyMatch(item -> item instanceof Term.Unknown open
                        && open.function().equals(Term.CHOICE)
                        && open.parts().stream().anyMatch(Term::isNull));
        return at < list.items().size() && !shifts ? list.items().get(at) : null;
    }

    private @Nullable Term substitute(Intrinsic call) {
        Node written = call.argument() instanceof ListNode ? call.item(0) : call.argument();
        if (written == null || written.string() == null || !(Term.data(written) instanceof Term.Scalar template)) {
            return null;
        }
        Node own = call.item(1);
        Term locals = own == null ? null : value(own);
        Str mapped = template.mapped();
        TextBuilder text = new TextBuilder(call.node().span());
        int done = 0;
        for (SubVariable variable : SubVariable.in(mapped.text())) {
            text.add(template, mapped, done, variable.isEscape() ? variable.end() - 1 : variable.start());
            done = variable.end();
            if (!variable.isEscape()) {
                SourceMap map = mapped.map();
                Span span = Objects.requireNonNullElse(
                        map == null ? null : map.resolve(variable.start(), variable.end()), written.span());
                text.add(CloudFormationText.asString(variable(variable.name(), locals, span)));
            }
        }
        return CloudFormationText.finished(
                text.add(template, mapped, done, mapped.text().length()).build());
    }

    private Term variable(String name, @Nullable Term locals, Span span) {
        Term found = locals == null ? null : locals.get(name);
        int dot = name.indexOf('.');
        if (found == null) {
            found = dot < 0
                    ? reference(name, span)
                    : attribute(name.substring(0, dot), Term.of(name.substring(dot + 1), span), span);
        }
        if (found == null) {
            return new Term.Unknown(span, Shape.STRING, "Ref", List.of(Term.of(name, span)));
        }
        return found.isNull() || name.equals("AWS::NoValue") ? Term.of("", span) : found.at(span);
    }

    /** The value of a condition's expression. */
    Term truth(Node node) {
        if (node.get("Condition") instanceof ScalarNode name) {
            return stack.condition(name.text(), name.span());
        }
        Intrinsic call = Intrinsic.of(node);
        if (call == null || !Intrinsic.OF_CONDITIONS.contains(call.name())) {
            Term value = CloudFormationText.asString(value(node));
            String text = String.valueOf(value.text()).toLowerCase(Locale.ROOT);
            return (text.equals("true") ? Truth.TRUE : text.equals("false") ? Truth.FALSE : Truth.UNKNOWN)
                    .toTerm(node.span(), "Condition", List.of(value));
        }
        List<Term> operands = new ArrayList<>();
        Truth all = Truth.TRUE;
        Truth any = Truth.FALSE;
        for (Node operand : call.argument().items()) {
            Term value = call.is("Fn::Equals") ? CloudFormationText.asString(value(operand)) : truth(operand);
            operands.add(value);
            all = all.and(value.truthy());
            any = any.or(value.truthy());
        }
        Truth result = switch (operands.isEmpty() ? "" : call.name()) {
            case "Fn::Equals" -> operands.size() == 2 ? operands.get(0).sameAs(operands.get(1)) : Truth.UNKNOWN;
            case "Fn::And" -> all;
            case "Fn::Or" -> any;
            case "Fn::Not" -> all.not();
            default -> Truth.UNKNOWN;
        };
        return result.toTerm(node.span(), call.name(), operands);
    }
}
