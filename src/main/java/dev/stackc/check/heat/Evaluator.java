package dev.stackc.check.heat;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Span;
import dev.stackc.stack.heat.rule.HeatCondition;
import dev.stackc.stack.heat.rule.HeatFunction;
import dev.stackc.stack.heat.rule.HeatIgnored;
import dev.stackc.stack.heat.rule.HeatVersion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out a template's expressions as far as that is possible offline, and reports the faults that it meets. */
final class Evaluator {
    private final StackInstance stack;
    private final ReferenceFunctions references;

    Evaluator(StackInstance stack) {
        this.stack = stack;
        this.references = new ReferenceFunctions(stack);
    }

    Term evaluate(Node node, Site site) {
        Term value = evaluateOrOmit(node, site);
        return value == null ? Term.unknown(node.span()) : value;
    }

    boolean isCall(Node node, Site site) {
        String name = node.entries().size() == 1 ? node.entries().get(0).name() : "";
        return stack.version().knows(name)
                || (site.inCondition() && stack.version().allowsInConditions(name));
    }

    /** Null where an {@code if} without a third argument leaves the item out. */
    private @Nullable Term evaluateOrOmit(Node node, Site site) {
        if (node instanceof ScalarNode) {
            return Term.data(node);
        }
        if (isCall(node, site)) {
            return call(node.entries().get(0), node.span(), site);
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

    private void warnOfNewerFunction(Node map, Site site) {
        MapNode.Entry only = map.entries().size() == 1 ? map.entries().get(0) : null;
        Version needed = only == null ? null : Version.introducing(only.name());
        if (only != null && needed != null && !(only.value() instanceof ScalarNode)) {
            String message = stack.version().tooOldFor(only.name(), needed);
            site.report(Site.Reach.NOWHERE, HeatIgnored.RULE, map.span(), message, "Heat takes this as plain data");
        }
    }

    private @Nullable Term call(MapNode.Entry entry, Span span, Site site) {
        String name = entry.name();
        Version version = stack.version();
        Version removal = Version.removing(name);
        if (removal != null && version.isAtLeast(removal)) {
            String message = name + " is not a function from heat_template_version " + removal.date() + " on";
            site.report(Site.Reach.VALIDATED, HeatVersion.RULE, span, message, null);
            return Term.unknown(span);
        }
        if (site.inCondition() && !version.allowsInConditions(name)) {
            site.report(Site.Reach.PARSED, HeatCondition.RULE, span, name + " cannot be used in a condition", null);
            return Term.unknown(span);
        }
        if (name.equals("if")) {
            return choose(entry.value(), span, site);
        }
        Invocation call = new Invocation(name, span, entry.value(), evaluate(entry.value(), site), site, version);
        return switch (name) {
            case "get_param" -> references.parameter(call);
            case "get_resource" -> references.resource(call);
            case "Ref" -> references.either(call);
            case "get_attr" -> references.attribute(call);
            case "get_file" -> references.file(call);
            case "str_replace", "str_replace_strict", "str_replace_vstrict" -> ReplaceFunction.apply(call);
            case "list_join", "Fn::Join" -> TextFunctions.join(call);
            case "str_split" -> TextFunctions.split(call);
            case "digest" -> TextFunctions.digest(call);
            case "make_url" -> TextFunctions.url(call);
            case "Fn::Base64" -> call.arguments().at(span);
            case "repeat" -> RepeatFunction.apply(call, stack.family().expansion());
            case "equals", "not", "and", "or" -> stack.conditions().apply(call);
            default -> DataFunctions.apply(call);
        };
    }

    /** Heat does not even parse the branch that it does not take. */
    private @Nullable Term choose(Node arguments, Span span, Site site) {
        List<Node> items = arguments.items();
        boolean mayOmit = stack.version().isAtLeast(Version.WALLABY);
        if (items.size() != 3 && !(mayOmit && items.size() == 2)) {
            site.report(
                    Site.Reach.PARSED,
                    HeatFunction.RULE,
                    span,
                    "if takes a list of a condition, a value for true and a value for false",
                    items.size() == 2 ? stack.version().tooOldFor("leaving out the last", Version.WALLABY) : null);
            return Term.unknown(span);
        }
        Truth condition = stack.conditions().decide(items.get(0), site);
        Term whenTrue = evaluateOrOmit(items.get(1), site.under(condition, Site.Reach.NOWHERE));
        Term whenFalse = items.size() == 2
                ? null
                : evaluateOrOmit(items.get(2), site.under(condition.not(), Site.Reach.NOWHERE));
        return switch (condition) {
            case TRUE -> whenTrue;
            case FALSE -> whenFalse;
            case UNKNOWN -> Term.unknown(span);
        };
    }
}
