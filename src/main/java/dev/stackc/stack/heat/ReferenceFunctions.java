package dev.stackc.stack.heat;

import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.MappedText;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.catalog.HeatScalars;
import dev.stackc.stack.heat.rule.HeatSwitchedOff;
import dev.stackc.stack.heat.rule.HeatUnknownParameter;
import dev.stackc.stack.heat.rule.HeatUnknownResource;
import dev.stackc.stack.heat.template.Parameter;
import dev.stackc.stack.heat.template.Version;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions that name a parameter, a resource or a file. */
record ReferenceFunctions(HeatStack stack) {

    Term parameter(FunctionCall call) {
        Term arguments = call.arguments();
        List<Term> path = arguments instanceof Term.Items ? arguments.items() : List.of(arguments);
        if (path.isEmpty() || !path.get(0).mayBe(Shape.STRING)) {
            return call.refuse(Position.Reach.RESOLVED, call.span(), "takes a name, or a list of a name and a path");
        }
        String name = path.get(0).text();
        if (name == null
                || !(call.written() instanceof ScalarNode
                        || isLiteral(call.written().items()))) {
            stack.noteRead(stack.parameters().keySet());
        }
        Parameter parameter =
                name == null ? null : stack.template().parameters().get(name);
        Term value = name == null ? null : stack.parameters().get(name);
        if (name == null || parameter == null || value == null) {
            boolean pseudo = name != null && Parameter.PSEUDO.contains(name);
            if (name != null && !pseudo) {
                Set<String> known = stack.parameters().keySet();
                call.site()
                        .missing(
                                Position.Reach.RESOLVED,
                                HeatUnknownParameter.RULE,
                                path.get(0).span(),
                                "a parameter of this template",
                                name,
                                known);
            }
            String stackName = "OS::stack_name".equals(name) && stack.owner() == null
                    ? stack.inputs().settings().name()
                    : null;
            return stackName != null
                    ? Term.unjudged(Term.of(stackName, call.span()), Shape.STRING)
                    : call.unknown(pseudo ? Shape.STRING : Shape.ANY);
        }
        stack.noteRead(List.of(name));
        value = select(value, path.subList(1, path.size()), Str.EMPTY);
        if (!stack.resolution.expansion.allows(value, call.address(), call.span())) {
            return call.unknown(Shape.ANY);
        }
        // Whoever switches a part on also gives the values that it needs.
        boolean judged = call.site().certain() || call.site().inCondition();
        return (judged ? value : Parameter.unjudged(path.size() > 1 ? Shape.ANY : parameter.shape(), value))
                .at(call.span());
    }

    private static boolean isLiteral(List<Node> path) {
        return !path.isEmpty() && path.get(0) instanceof ScalarNode;
    }

    /** A path that leads nowhere gives {@code otherwise}, which a stack may well rely on or never use. */
    static Term select(Term whole, List<Term> path, Value otherwise) {
        Term found = whole;
        for (Term step : path) {
            Value key = step.known();
            if (key == null || found instanceof Term.Unknown) {
                found = new Term.Unknown(step.span(), Shape.ANY, "select", List.of(found, step));
                continue;
            }
            Numeric index = HeatScalars.wholeNumber(key);
            int size = found.items().size();
            found = index != null && index.toDouble() >= -size && index.toDouble() < size
                    ? found.items().get(Math.floorMod(index.toInt(), size))
                    : found.get(key.str());
            if (found == null) {
                return Term.unjudged(Term.of(otherwise, step.span()));
            }
        }
        return found;
    }

    Term resource(FunctionCall call) {
        HeatResource target = use(call.arguments(), Position.Reach.RESOLVED, call);
        return target == null
                ? call.unknown(Shape.ANY)
                : target.enabled() == Truth.FALSE ? absent(call) : Attributes.id(target, call.span());
    }

    private static Term absent(FunctionCall call) {
        return Term.unjudged(Term.of(None.NONE, call.span()));
    }

    /** {@code Ref}, which names a resource or else a parameter. */
    Term either(FunctionCall call) {
        String name = call.arguments().text();
        return name != null && stack.resource(name) != null ? resource(call) : parameter(call);
    }

    Term attribute(FunctionCall call) {
        List<Term> path = call.arguments().items();
        boolean mayOmitName = call.version().isAtLeast(Version.LIBERTY);
        if (!(call.written() instanceof ListNode) || path.size() < (mayOmitName ? 1 : 2)) {
            return call.malformed("a list of a resource, an attribute and perhaps a path");
        }
        HeatResource target = use(path.get(0), Position.Reach.VALIDATED, call);
        if (target == null) {
            return call.unknown(Shape.ANY);
        }
        List<Term> attribute =
                path.size() > 1 && !(mayOmitName && path.get(1).isNull()) ? path.subList(1, path.size()) : List.of();
        if (!attribute.isEmpty()) {
            AttributeNames.check(target, attribute, call.site());
        }
        if (target.enabled() == Truth.FALSE) {
            return absent(call);
        }
        Term value = Attributes.value(target, attribute, call.span());
        return value instanceof Term.Unknown || (call.site().certain() && target.enabled() == Truth.TRUE)
                ? value
                : Term.unjudged(value);
    }

    private @Nullable HeatResource use(Term name, Position.Reach needed, FunctionCall call) {
        if (!name.mayBe(Shape.STRING)) {
            call.refuse(
                    needed,
                    name.isNull() ? call.span() : name.span(),
                    "needs a resource's name, but this is " + name.describe());
            return null;
        }
        Position site = call.site();
        HeatResource target = find(name, needed, site, true);
        if (target == null) {
            return null;
        }
        target.usedBy(site.owner());
        if (target.enabled() == Truth.FALSE && site.certain()) {
            site.report(
                    needed,
                    HeatSwitchedOff.RULE,
                    name.span(),
                    Wording.quote(target.name()) + " does not exist, because its condition is false",
                    "put this under the same condition, or choose with \"if\"");
            return null;
        }
        return target;
    }

    /** The resource of a name, on which the site's owner then depends. */
    @Nullable
    HeatResource find(Term name, Position.Reach needed, Position site, boolean usesValue) {
        String text = name.text();
        HeatResource target = text == null ? null : stack.resource(text);
        HeatResource owner = site.owner();
        if (text != null && target == null) {
            Set<String> known = stack.resourceNames();
            site.missing(needed, HeatUnknownResource.RULE, name.span(), "a resource of this stack", text, known);
        } else if (target != null && owner != null && site.reach() != Position.Reach.NOWHERE) {
            owner.dependOn(target, new Resource.Dependency(name.span(), usesValue, site.certain()));
        }
        return target;
    }

    Term file(FunctionCall call) {
        String path = call.written().string();
        if (path == null) {
            return call.refuse(Position.Reach.RESOLVED, call.span(), "takes a path, written out and not computed");
        }
        SourceFile file = stack.resolution.file(
                stack.template().file(), path, call.written().span());
        if (file == null) {
            return call.unknown(Shape.STRING);
        }
        MappedText content = new MappedText();
        content.append(file.span(0, file.text().length()));
        return Term.of(Str.mapped(content), call.span());
    }
}
