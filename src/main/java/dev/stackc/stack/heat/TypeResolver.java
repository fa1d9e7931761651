package dev.stackc.stack.heat;

import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.CloudTraits;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.catalog.HeatCatalog;
import dev.stackc.stack.heat.catalog.ResourceType;
import dev.stackc.stack.heat.environment.Registry;
import dev.stackc.stack.heat.rule.HeatDeprecated;
import dev.stackc.stack.heat.rule.HeatUnknownType;
import dev.stackc.stack.heat.template.HeatTemplate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a resource's {@code type} through the registry to the catalog or to a nested template. */
record TypeResolver(HeatStack stack, Registry registry) {

    Implementation resolve(@Nullable Term written, String resourceName, Position site) {
        String type = written == null ? null : written.text();
        if (written == null || type == null) {
            return new Implementation.Opaque("");
        }
        HeatResolution resolution = stack.resolution;
        CloudTraits cloud = resolution.options.cloud();
        SourceFile from = stack.file();
        Span place = written instanceof Term.Scalar scalar ? scalar.written() : written.span();
        Registry rest = registry;
        for (Registry.Entry entry = rest.find(type, resourceName);
                entry != null && !HeatAttachments.namesTemplate(type);
                entry = rest.find(type, resourceName)) {
            type = entry.apply(type);
            from = entry.file();
            place = entry.span();
            rest = rest.without(entry);
        }
        if (HeatAttachments.namesTemplate(type)) {
            SourceFile nested = resolution.file(from, type, place);
            HeatTemplate template = nested == null ? null : resolution.template(nested, true);
            return template == null ? new Implementation.Opaque(type) : new Implementation.Nested(type, template, rest);
        }
        // A pattern excuses only what the catalog lacks; a full name also sets aside the catalog's schema.
        ResourceType known = cloud.knownTypes().contains(type) ? null : HeatCatalog.BUNDLED.find(type);
        if (known != null) {
            if (known.isDeprecated() && known.takesAnyProperty()) {
                site.report(HeatDeprecated.RULE, place, type + " is retired, and Heat now creates nothing for it");
            }
            return new Implementation.Builtin(known);
        }
        if (registry.complete() && !cloud.isDeclaredKnown(type)) {
            site.report(
                    Position.Reach.RESOLVED,
                    HeatUnknownType.RULE,
                    place,
                    Wording.quote(type) + " is not a resource type",
                    help(type));
        }
        return new Implementation.Opaque(type);
    }

    private String help(String type) {
        if (type.endsWith(".yml") || type.endsWith(".json")) {
            return "the name of a nested template must end in .yaml or .template";
        }
        List<String> names = HeatCatalog.BUNDLED.typeNames();
        for (Registry.Entry entry : registry.entries()) {
            names.add(entry.type());
        }
        String hint = Spelling.hint(type, names);
        return hint != null
                ? hint
                : "map it in an environment's resource_registry or, if the cloud has it, list it in known_types";
    }
}
