package dev.stackc.stack.heat;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Span;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.rule.HeatCondition;
import dev.stackc.stack.heat.rule.HeatFunction;
import dev.stackc.stack.heat.rule.HeatIgnored;
import dev.stackc.stack.heat.rule.HeatVersion;
import dev.stackc.stack.heat.template.Version;
import dev.stackc.value.None;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out a template's expressions as far as that is possible offline, and reports the faults that it meets. */
final class HeatEvaluator {
    private final HeatStack stack;
    private final ReferenceFunctions references;

    HeatEvaluator(HeatStack stack) {
        this.stack = stack;
        this.references = new ReferenceFunctions(stack);
    }

    Term evaluate(Node node, Position site) {
        Term value = evaluateOrOmit(node, site);
        return value == null ? Term.unjudged(Term.of(None.NONE, node.span())) : value;
    }

    /** An undecided condition holds those that it names, so each use is one more copy of them. */
    boolean hasRoomFor(Term condition, Span use) {
        return stack.resolution.expansion.allows(condition, "", use);
    }

    boolean isCall(Node node, Position site) {
        String name = node.entries().size() == 1 ? node.entries().get(0).name() : "";
        return stack.version().knows(name)
                || (site.inCondition() && stack.version().allowsInConditions(name));
    }

    /** Null where an {@code if} without a third argument leaves the item out. */
    private @Nullable Term evaluateOrOmit(Node node, Position site) {
        stack.resolution.expansion.spend(1);
        if (node instanceof ScalarNode) {
            return Term.data(node);
        }
        if (isCall(node, site)) {
            Term value = call(node.entries().get(0), node.span(), site);
            if (value != null && stack.resolution.hidesAny() && value.isSensitive()) {
                site.findings().hide(value.span());
            }
            return value;
        }
        if (node instanceof ListNode) {
            List<Term> items = new ArrayList<>();
            for (Node item : node.items()) {
                Term value = evaluateOrOmit(item, site);
                if (value != null) {
                    items.add(value);
                }
            }
            return new Term.Items(node.span(), items);
        }
        Map<String, Term.Field> fields = new LinkedHashMap<>();
        for (MapNode.Entry entry : node.entries()) {
            Term value = evaluateOrOmit(entry.value(), site);
            if (value != null) {
                fields.put(entry.name(), new Term.Field(entry.key().span(), value));
            }
        }
        warnOfNewerFunction(node, site);
        return new Term.Fields(node.span(), fields);
    }

    private void warnOfNewerFunction(Node map, Position site) {
        MapNode.Entry only = map.entries().size() == 1 ? map.entries().get(0) : null;
        Version needed = only == null ? null : Version.introducing(only.name());
        if (only != null && needed != null && !(only.value() instanceof ScalarNode)) {
            String message = stack.version().tooOldFor(only.name(), needed);
            site.report(Position.Reach.NOWHERE, HeatIgnored.RULE, map.span(), message, "Heat takes this as plain data");
        }
    }

    private @Nullable Term call(MapNode.Entry entry, Span span, Position site) {
        String name = entry.name();
        Version version = stack.version();
        Version removal = Version.removing(name);
        if (removal != null && version.isAtLeast(removal)) {
            String message = name + " is not a function from heat_template_version " + removal.date() + " on";
            site.report(Position.Reach.VALIDATED, HeatVersion.RULE, span, message, null);
            return Term.unjudged(Term.data(entry.value()).at(span));
        }
        if (site.inCondition() && !version.allowsInConditions(name)) {
            site.report(Position.Reach.PARSED, HeatCondition.RULE, span, name + " cannot be used in a condition", null);
            return Term.unjudged(Term.data(entry.value()).at(span));
        }
        if (name.equals("if")) {
            return choose(entry.value(), span, site);
        }
        FunctionCall call = new FunctionCall(name, span, entry.value(), evaluate(entry.value(), site), site, version);
        Term value = apply(call);
        boolean leaks = stack.resolution.hidesAny()
                && value instanceof Term.Scalar scalar
                && scalar.gaps().isEmpty()
                && call.arguments().isSensitive();
        return leaks && !site.inCondition() ? value.hiddenAt(span) : value;
    }

    private Term apply(FunctionCall call) {
        return switch (call.name()) {
            case "get_param" -> references.parameter(call);
            case "get_resource" -> references.resource(call);
            case "Ref" -> references.either(call);
            case "get_attr" -> references.attribute(call);
            case "get_file" -> references.file(call);
            case "str_replace", "str_replace_strict", "str_replace_vstrict" -> ReplaceFunction.apply(call);
            case "list_join", "Fn::Join" -> TextFunctions.join(call);
            case "str_split" -> TextFunctions.split(call);
            case "digest" -> TextFunctions.digest(call);
            case "make_url" -> UrlFunction.apply(call);
            case "Fn::Base64" -> call.arguments().at(call.span());
            case "repeat" -> RepeatFunction.apply(call, stack.resolution.expansion);
            case "resource_facade" -> DataFunctions.facade(call, stack.owner());
            case "equals", "not", "and", "or" -> stack.conditions().apply(call);
            default -> DataFunctions.apply(call);
        };
    }

    /** Heat does not even parse the branch that it does not take. */
    private @Nullable Term choose(Node arguments, Span span, Position site) {
        List<Node> items = arguments.items();
        boolean mayOmit = stack.version().isAtLeast(Version.WALLABY);
        if (items.size() != 3 && !(mayOmit && items.size() == 2)) {
            site.report(
                    Position.Reach.PARSED,
                    HeatFunction.RULE,
                    span,
                    "if takes a list of a condition, a value for true and a value for false",
                    items.size() == 2 ? stack.version().tooOldFor("leaving out the last", Version.WALLABY) : null);
            return Term.unjudged(Term.data(arguments).at(span));
        }
        Term decided = stack.conditions().decide(items.get(0), site);
        Truth condition = decided.truthy();
        Term whenTrue = evaluateOrOmit(items.get(1), site.under(condition, Position.Reach.NOWHERE));
        Term whenFalse = items.size() == 2
                ? null
                : evaluateOrOmit(items.get(2), site.under(condition.not(), Position.Reach.NOWHERE));
        return switch (condition) {
            case TRUE -> whenTrue;
            case FALSE -> whenFalse;
            case UNKNOWN ->
                new Term.Unknown(
                        span,
                        Shape.ANY,
                        Term.CHOICE,
                        Stream.of(decided, whenTrue, whenFalse)
                                .map(term -> term == null ? Term.of(None.NONE, span) : term)
                                .toList());
        };
    }
}
