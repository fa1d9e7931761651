package dev.stackc.check.heat;

import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.heat.rule.HeatDeprecated;
import dev.stackc.stack.heat.rule.HeatUnknownType;
import java.util.List;

/** Follows a resource's {@code type} through the registry to the catalog or to a nested template. */
record TypeResolver(TemplateFamily family, SourceFile file, Registry registry) {

    Implementation resolve(Term written, String resourceName, Site site) {
        String type = written.text();
        if (type == null) {
            return new Implementation.Opaque();
        }
        SourceFile from = file;
        Span place = written instanceof Term.Scalar scalar ? scalar.written() : written.span();
        Registry rest = registry;
        for (Registry.Entry entry = rest.find(type, resourceName);
                entry != null && !Attachments.namesTemplate(type);
                entry = rest.find(type, resourceName)) {
            type = entry.apply(type);
            from = entry.file();
            place = entry.span();
            rest = rest.without(entry);
        }
        if (Attachments.namesTemplate(type)) {
            SourceFile nested = family.attachments().find(from, type, place);
            Template template = nested == null ? null : family.template(nested, true);
            return template == null ? new Implementation.Opaque() : new Implementation.Nested(template, rest);
        }
        // A pattern excuses only what the catalog lacks; a full name also sets aside the catalog's schema.
        ResourceType known = family.settings().knownTypes().contains(type)
                ? null
                : family.catalog().find(type);
        if (known != null) {
            if (known.isDeprecated() && known.takesAnyProperty()) {
                site.report(HeatDeprecated.RULE, place, type + " is retired, and Heat now creates nothing for it");
            }
            return new Implementation.Builtin(known);
        }
        if (registry.complete() && !family.settings().isDeclaredKnown(type)) {
            site.report(
                    Site.Reach.RESOLVED,
                    HeatUnknownType.RULE,
                    place,
                    Wording.quote(type) + " is not a resource type",
                    help(type));
        }
        return new Implementation.Opaque();
    }

    private String help(String type) {
        if (type.endsWith(".yml") || type.endsWith(".json")) {
            return "the name of a nested template must end in .yaml or .template";
        }
        List<String> names = family.catalog().typeNames();
        for (Registry.Entry entry : registry.entries()) {
            names.add(entry.type());
        }
        String hint = Spelling.hint(type, names);
        return hint != null
                ? hint
                : "map it in an environment's resource_registry or, if the cloud has it, list it in known_types";
    }
}
