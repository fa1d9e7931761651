package dev.stackc.check.heat;

import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.MappedText;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Wording;
import dev.stackc.stack.heat.rule.HeatSwitchedOff;
import dev.stackc.stack.heat.rule.HeatUnknownParameter;
import dev.stackc.stack.heat.rule.HeatUnknownResource;
import dev.stackc.value.Numeric;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions that name a parameter, a resource or a file. */
record ReferenceFunctions(StackInstance stack) {

    Term parameter(Invocation call) {
        Term arguments = call.arguments();
        List<Term> path = arguments instanceof Term.Items ? arguments.items() : List.of(arguments);
        if (path.isEmpty() || !path.get(0).mayBe(Shape.STRING)) {
            return call.refuse(Site.Reach.RESOLVED, call.span(), "takes a name, or a list of a name and a path");
        }
        String name = path.get(0).text();
        if (name == null
                || !(call.written() instanceof ScalarNode
                        || isLiteral(call.written().items()))) {
            stack.readParameters().addAll(stack.values().keySet());
        }
        Parameter parameter =
                name == null ? null : stack.template().parameters().get(name);
        Term value = name == null ? null : stack.values().get(name);
        if (name == null || parameter == null || value == null) {
            boolean pseudo = name != null && Parameter.PSEUDO.contains(name);
            if (name != null && !pseudo) {
                Set<String> known = stack.values().keySet();
                call.site()
                        .missing(
                                Site.Reach.RESOLVED,
                                HeatUnknownParameter.RULE,
                                path.get(0).span(),
                                "a parameter of this template",
                                name,
                                known);
            }
            return call.unknown(pseudo ? Shape.STRING : Shape.ANY);
        }
        stack.readParameters().add(name);
        // Whoever switches a part on also gives the values that it needs.
        if (!call.site().certain() && !call.site().inCondition()) {
            value = parameter.unset();
        }
        for (Term step : path.subList(1, path.size())) {
            value = select(value, step);
        }
        return stack.family().expansion().allows(value) ? value.at(call.span()) : call.unknown(Shape.ANY);
    }

    private static boolean isLiteral(List<Node> path) {
        return !path.isEmpty() && path.get(0) instanceof ScalarNode;
    }

    /** A path that leads nowhere gives an empty string, which a stack may well rely on or never use. */
    private static Term select(Term collection, Term step) {
        Value key = step.known();
        Term found = key == null ? null : collection.get(key.str());
        Numeric index = key == null ? null : Conversions.wholeNumber(key);
        int size = collection.items().size();
        if (index != null && index.toDouble() >= -size && index.toDouble() < size) {
            found = collection.items().get(Math.floorMod(index.toInt(), size));
        }
        return found == null ? Term.unknown(step.span()) : found;
    }

    Term resource(Invocation call) {
        Resource target = use(call.arguments(), Site.Reach.RESOLVED, call);
        return target == null ? call.unknown(Shape.ANY) : new Term.Reference(call.span(), target);
    }

    /** {@code Ref}, which names a resource or else a parameter. */
    Term either(Invocation call) {
        String name = call.arguments().text();
        return name != null && stack.resources().containsKey(name) ? resource(call) : parameter(call);
    }

    Term attribute(Invocation call) {
        List<Term> path = call.arguments().items();
        boolean mayOmitName = call.version().isAtLeast(Version.LIBERTY);
        if (!(call.written() instanceof ListNode) || path.size() < (mayOmitName ? 1 : 2)) {
            return call.malformed("a list of a resource, an attribute and perhaps a path");
        }
        Resource target = use(path.get(0), Site.Reach.VALIDATED, call);
        if (target != null && path.size() > 1 && !(mayOmitName && path.get(1).isNull())) {
            stack.attributes().add(target, path.subList(1, path.size()), call.site());
        }
        return call.unknown(Shape.ANY);
    }

    private @Nullable Resource use(Term name, Site.Reach needed, Invocation call) {
        if (!name.mayBe(Shape.STRING)) {
            call.refuse(
                    needed,
                    name.isNull() ? call.span() : name.span(),
                    "needs a resource's name, but this is " + name.describe());
            return null;
        }
        Site site = call.site();
        Resource target = find(name, needed, site);
        if (target == null) {
            return null;
        }
        Resource owner = site.owner();
        target.users().add(owner == null ? Resource.OUTPUTS : owner.name());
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
    Resource find(Term name, Site.Reach needed, Site site) {
        String text = name.text();
        Resource target = text == null ? null : stack.resources().get(text);
        Resource owner = site.owner();
        if (text != null && target == null) {
            Set<String> known = stack.resources().keySet();
            site.missing(needed, HeatUnknownResource.RULE, name.span(), "a resource of this stack", text, known);
        } else if (target != null && owner != null && site.certain()) {
            owner.dependencies().putIfAbsent(target, name.span());
        }
        return target;
    }

    Term file(Invocation call) {
        String path = call.written().string();
        if (path == null) {
            return call.refuse(Site.Reach.RESOLVED, call.span(), "takes a path, written out and not computed");
        }
        SourceFile file = stack.family()
                .attachments()
                .find(stack.template().file(), path, call.written().span());
        if (file == null) {
            return call.unknown(Shape.STRING);
        }
        MappedText content = new MappedText();
        content.append(file.span(0, file.text().length()));
        return Term.of(Str.mapped(content), call.span());
    }
}
